#include "reference.h"

#include "../../examples/launch/support.h"
#include "inputs.h"

#include <string.h>

enum { SMALLER = -1, LARGER = 1 };

/* An argument after C has converted it to the result's type. */
#define CONVERTED(name, index) \
  NUMBER(name); \
  decode(name, call->result, convert_as_c(call->result, call->types[index], call->bits[index]))

static uint64_t bit_cast(const struct call *call) {
  return call->bits[0];
}

static uint64_t convert(const struct call *call) {
  ARGUMENT(x, 0);
  if (mpfr_nan_p(x) && !call->result->exponent_bits) {
    return call->types[0]->width == 64 || call->result->width == 64 ? sign_bit(call->result) : 0;
  }
  return encode(call->result, x, (mpfr_rnd_t)call->reference->parameter);
}

static uint64_t through_double(const struct call *call) {
  const struct type *f64 = type_named("f64");
  NUMBER(x);
  decode(x, f64, convert_as_c(f64, call->types[0], call->bits[0]));
  return encode(call->result, x, MPFR_RNDN);
}

static uint64_t pack(const struct call *call) {
  const struct type *lane = call->result->lane;
  const int last = call->count - 1;
  const uint64_t high = convert_as_c(lane, call->types[last], call->bits[last]);
  return high << lane->width | convert_as_c(lane, call->types[0], call->bits[0]);
}

static uint64_t take_lane(const struct call *call) {
  const uint64_t bits = lane_bits(call->types[0], call->bits[0], call->reference->parameter);
  return convert_as_c(call->result, call->types[0]->lane, bits);
}

static uint64_t to_integral(const struct call *call) {
  CONVERTED(x, 0);
  if (call->reference->parameter == MPFR_RNDNA) {
    mpfr_round(x, x);
  } else {
    mpfr_rint(x, x, (mpfr_rnd_t)call->reference->parameter);
  }
  return encode(call->result, x, MPFR_RNDN);
}

static uint64_t magnitude(const struct call *call) {
  if (!call->result->exponent_bits && call->bits[0] == sign_bit(call->result)) {
    return call->bits[0];
  }
  ARGUMENT(x, 0);
  mpfr_abs(x, x, MPFR_RNDN);
  return encode(call->result, x, MPFR_RNDN);
}

static uint64_t scale(const struct call *call) {
  ARGUMENT(x, 0);
  ARGUMENT(n, 1);
  const long far = 1L << 20;
  const long exponent = mpfr_cmpabs_ui(n, far) > 0 ? far * mpfr_sgn(n) : mpfr_get_si(n, MPFR_RNDN);
  mpfr_mul_2si(x, x, exponent, MPFR_RNDN);
  return encode(call->result, x, MPFR_RNDN);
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

static uint64_t pick(const struct call *call, mpfr_t a, const mpfr_t b) {
  (call->reference->parameter == SMALLER ? mpfr_min : mpfr_max)(a, a, b, MPFR_RNDN);
  return encode(call->result, a, MPFR_RNDN);
}

static uint64_t extremum(const struct call *call) {
  CONVERTED(a, 0);
  CONVERTED(b, 1);
  return pick(call, a, b);
}

static uint64_t true_extremum(const struct call *call) {
  ARGUMENT(a, 0);
  ARGUMENT(b, 1);
  return pick(call, a, b);
}

static uint64_t extremum_or_nan(const struct call *call) {
  const bool either =
      is_nan(call->types[0], call->bits[0]) || is_nan(call->types[1], call->bits[1]);
  return either ? sign_bit(call->result) - 1 : extremum(call);
}

static uint64_t std_extremum(const struct call *call) {
  ARGUMENT(a, 0);
  ARGUMENT(b, 1);
  return call->bits[call->reference->parameter == SMALLER ? mpfr_less_p(b, a) != 0
                                                          : mpfr_less_p(a, b) != 0];
}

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

static const struct reference BASIC_REFERENCES[] = {
    {"bit_cast", bit_cast, 0, KEEPS_PAYLOAD, NULL},
    {"convert_rn", convert, MPFR_RNDN, 0, NULL},
    {"convert_rna", convert, MPFR_RNDNA, 0, NULL},
    {"convert_rz", convert, MPFR_RNDZ, 0, NULL},
    {"convert_ru", convert, MPFR_RNDU, 0, NULL},
    {"convert_rd", convert, MPFR_RNDD, 0, NULL},
    {"through_double", through_double, 0, 0, NULL},
    {"pack", pack, 0, WHOLE_PAIRS, NULL},
    {"splat", pack, 0, WHOLE_PAIRS, NULL},
    {"low", take_lane, 0, WHOLE_PAIRS, NULL},
    {"high", take_lane, 1, WHOLE_PAIRS, NULL},
    {"ceil", to_integral, MPFR_RNDU, 0, NULL},
    {"floor", to_integral, MPFR_RNDD, 0, NULL},
    {"trunc", to_integral, MPFR_RNDZ, 0, NULL},
    {"rint", to_integral, MPFR_RNDN, 0, NULL},
    {"round", to_integral, MPFR_RNDNA, 0, NULL},
    {"abs", magnitude, 0, 0, NULL},
    {"scalbn", scale, 0, 0, steer_scale},
    {"min", extremum, SMALLER, 0, NULL},
    {"max", extremum, LARGER, 0, NULL},
    {"safe_min", true_extremum, SMALLER, 0, NULL},
    {"safe_max", true_extremum, LARGER, 0, NULL},
    {"minimum", extremum_or_nan, SMALLER, 0, NULL},
    {"maximum", extremum_or_nan, LARGER, 0, NULL},
    {"std_min", std_extremum, SMALLER, 0, NULL},
    {"std_max", std_extremum, LARGER, 0, NULL},
    {"_add", add, 1, MAY_FLUSH, NULL},
    {"_sub", add, -1, MAY_FLUSH, NULL},
    {"_min", true_extremum, SMALLER, ZEROS_TIE, NULL},
    {"_max", true_extremum, LARGER, ZEROS_TIE, NULL},
    {"_and", update_bits, '&', 0, NULL},
    {"_or", update_bits, '|', 0, NULL},
    {"_xor", update_bits, '^', 0, NULL},
    {"_inc", update_bits, '+', 0, NULL},
    {"_dec", update_bits, '-', 0, NULL},
    {"_cas", update_bits, '?', KEEPS_PAYLOAD, NULL},
    {"_exch", update_bits, '=', KEEPS_PAYLOAD, NULL},
    {NULL, NULL, 0, 0, NULL},
};

const struct reference *reference_named(const char *name) {
  const struct reference *const tables[] = {
      ARITHMETIC_REFERENCES, BASIC_REFERENCES, INTEGER_REFERENCES};
  for (size_t i = 0; i < 3; i++) {
    for (const struct reference *reference = tables[i]; reference->name; reference++) {
      if (strcmp(reference->name, name) == 0) {
        return reference;
      }
    }
  }
  fail(1, "the checker has no reference %s", name);
}

uint64_t expected_result(const struct call *call) {
  if (!call->result->lane || call->reference->flags & WHOLE_PAIRS) {
    return call->reference->compute(call) & low_bits(call->result->width);
  }
  uint64_t both = 0;
  for (int lane = 0; lane < lane_count(call->result); lane++) {
    struct call one = *call;
    one.result = call->result->lane;
    for (int i = 0; i < call->count; i++) {
      one.types[i] = call->types[i]->lane;
      one.bits[i] = lane_bits(call->types[i], call->bits[i], lane);
    }
    both |= expected_result(&one) << (lane * one.result->width);
  }
  return both;
}

uint64_t canonical_result(const struct call *call, uint64_t bits) {
  const struct type *type = call->result;
  const unsigned flags = call->reference->flags;
  bits &= low_bits(type->width);
  if (flags & ZEROS_TIE && type->exponent_bits && bits == sign_bit(type)) {
    return 0;
  }
  return flags & KEEPS_PAYLOAD ? bits : without_payload(type, bits);
}
