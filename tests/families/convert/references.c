/* Conversions, rounded once in the mode that the parameter gives. */
#include "../../checker/reference.h"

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

static uint64_t nonzero(const struct call *call) {
  ARGUMENT(x, 0);
  return !mpfr_zero_p(x);
}

static const struct reference REFERENCES[] = {
    {"convert_rn", convert, MPFR_RNDN},
    {"convert_rna", convert, MPFR_RNDNA},
    {"convert_rz", convert, MPFR_RNDZ},
    {"convert_ru", convert, MPFR_RNDU},
    {"convert_rd", convert, MPFR_RNDD},
    {"through_double", through_double},
    {"nonzero", nonzero},
};
OFFER(REFERENCES)
