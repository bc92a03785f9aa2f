/* Magnitudes, and scaling by a power of two. */
#include "../../checker/inputs.h"
#include "../../checker/reference.h"

static uint64_t magnitude(const struct call *call) {
  if (!call->result->exponent_bits && call->bits[0] == sign_bit(call->result)) {
    return call->bits[0];
  }
  ARGUMENT(x, 0);
  mpfr_abs(x, x, MPFR_RNDN);
  return encode(call->result, x, MPFR_RNDN);
}

BINARY(scale) {
  const long far = 1L << 20;
  const long exponent = mpfr_cmpabs_ui(y, far) > 0 ? far * mpfr_sgn(y) : mpfr_get_si(y, mode);
  return mpfr_mul_2si(result, x, exponent, mode);
}

/* Aims the result at the subnormals or at overflow, sometimes from a subnormal. */
static void steer_scale(struct call *call) {
  const struct type *type = call->types[0];
  if (random_below(4) == 0) {
    call->bits[0] &= ~infinity_bits(type);
  }
  const uint64_t field = (call->bits[0] & infinity_bits(type)) >> fraction_bits(type);
  const uint64_t goal =
      random_below(4) ? 3 - random_below(60) : low_bits(type->exponent_bits) - 3 + random_below(60);
  call->bits[1] = (goal - field) & low_bits(call->types[1]->width);
}

static const struct reference REFERENCES[] = {
    {"abs", magnitude},
    {"scalbn", .steer = steer_scale, .binary = scale},
    {"ldexp", .binary = scale},
};
OFFER(REFERENCES)
