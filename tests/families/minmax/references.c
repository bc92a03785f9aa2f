/* The smaller and the larger of two, also as an atomic leaves them. */
#include "../../checker/reference.h"

enum { SMALLER = -1, LARGER = 1 };

/* An argument after C has converted it to the result's type. */
#define CONVERTED(name, index) \
  NUMBER(name); \
  decode(name, call->result, convert_as_c(call->result, call->types[index], call->bits[index]))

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

static const struct reference REFERENCES[] = {
    {"min", extremum, SMALLER},
    {"max", extremum, LARGER},
    {"safe_min", true_extremum, SMALLER},
    {"safe_max", true_extremum, LARGER},
    {"minimum", extremum_or_nan, SMALLER},
    {"maximum", extremum_or_nan, LARGER},
    {"std_min", std_extremum, SMALLER},
    {"std_max", std_extremum, LARGER},
    {"_min", true_extremum, SMALLER, ZEROS_TIE},
    {"_max", true_extremum, LARGER, ZEROS_TIE},
};
OFFER(REFERENCES)
