/* What an atomic leaves in its cell. Those of min and max are in minmax. */
#include "../../checker/reference.h"

static uint64_t add(const struct call *call) {
  const bool subtract = call->reference->parameter < 0;
  if (!call->result->exponent_bits) {
    return call->bits[0] + (subtract ? 0 - call->bits[1] : call->bits[1]);
  }
  ARGUMENT(a, 0);
  ARGUMENT(b, 1);
  /* 128 bits are over twice any type's, so rounding a sum twice gives what rounding once does. */
  (subtract ? mpfr_sub : mpfr_add)(a, a, b, MPFR_RNDN);
  return encode(call->result, a, MPFR_RNDN);
}

static uint64_t update_bits(const struct call *call) {
  const uint64_t old = call->bits[0];
  const uint64_t value = call->bits[1];
  switch (call->reference->parameter) {
  case '&':
    return old & value;
  case '|':
    return old | value;
  case '^':
    return old ^ value;
  case '+':
    return old < value ? old + 1 : 0;
  case '-':
    return 0 < old && old <= value ? old - 1 : value;
  case '?':
    return old == call->bits[2] ? value : old;
  default:
    return value;
  }
}

static const struct reference REFERENCES[] = {
    {"_add", add, 1, MAY_FLUSH},
    {"_sub", add, -1, MAY_FLUSH},
    {"_and", update_bits, '&'},
    {"_or", update_bits, '|'},
    {"_xor", update_bits, '^'},
    {"_inc", update_bits, '+'},
    {"_dec", update_bits, '-'},
    {"_cas", update_bits, '?', KEEPS_PAYLOAD},
    {"_exch", update_bits, '=', KEEPS_PAYLOAD},
};
OFFER(REFERENCES)
