/* Whether a result is within its function's error bound. */
#ifndef TESTS_BOUND_H
#define TESTS_BOUND_H

#include "samples.h"

/* Whether `got` will do as result number `which`. Raises `worst` for the unit that decided. */
bool meets(const struct function *function, const struct sample *sample, int which, uint64_t got,
    double worst[UNITS]);
/* Whether it also has the true sign, and is an infinity where the truth is past every binade. */
bool keeps_sign_and_overflow(const struct type *type, const struct truth *truth, uint64_t got);

#endif
