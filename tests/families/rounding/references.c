/* Rounding to an integral value. */
#include "../../checker/reference.h"

static const struct reference REFERENCES[] = {
    {"ceil", .unary = mpfr_rint_ceil},
    {"floor", .unary = mpfr_rint_floor},
    {"trunc", .unary = mpfr_rint_trunc},
    {"rint", .unary = mpfr_rint_roundeven},
    {"nearbyint", .unary = mpfr_rint_roundeven},
    {"round", .unary = mpfr_rint_round},
};
OFFER(REFERENCES)
