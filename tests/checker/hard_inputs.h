/* For the long check of a function of one or two floats or doubles: cut-offs, the turning points of
 * reductions, and then as many random inputs as are wanted. */
#ifndef TESTS_HARD_INPUTS_H
#define TESTS_HARD_INPUTS_H

#include "plan.h"

/* Returns how many inputs come before the random ones. */
size_t start_hard_inputs(const struct function *function);
void choose_hard_input(const struct function *function, size_t index, uint64_t *arguments);

#endif
