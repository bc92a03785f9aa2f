/* The operations of IEEE 754, in each rounding mode. */
#include "../../checker/inputs.h"
#include "../../checker/reference.h"

UNARY(reciprocal) {
  return mpfr_ui_div(result, 1, x, mode);
}

/* IEEE 754's rSqrt keeps the sign of a zero. */
UNARY(reciprocal_sqrt) {
  return (mpfr_zero_p(x) ? reciprocal : mpfr_rec_sqrt)(result, x, mode);
}

GENERAL(fused) {
  return mpfr_fma(result, call->argument[0], call->argument[1], call->argument[2], mode);
}

UNARY(saturate) {
  const bool positive = !mpfr_nan_p(x) && mpfr_sgn(x) > 0;
  return positive && mpfr_cmp_ui(x, 1) < 0 ? mpfr_set(result, x, mode)
                                           : mpfr_set_ui(result, positive, mode);
}

/* Makes the last argument all but cancel what comes before it. */
static void steer_to_cancel(struct call *call) {
  if (call->result->lane) {
    return;
  }
  uint64_t before = call->bits[0];
  if (call->count == 3) {
    struct call product = *call;
    product.reference = reference_named("mul_rn");
    before = expected_result(&product);
  }
  const uint64_t nudge =
      random_bits() & low_bits((int)random_below((uint64_t)call->result->width - 2));
  call->bits[call->count - 1] = before ^ nudge ^ (random_bits() & sign_bit(call->result));
}

#define IN_EVERY_MODE(name, ...) \
  {name "_rn", .parameter = MPFR_RNDN, __VA_ARGS__}, \
      {name "_rz", .parameter = MPFR_RNDZ, __VA_ARGS__}, \
      {name "_ru", .parameter = MPFR_RNDU, __VA_ARGS__}, \
      {name "_rd", .parameter = MPFR_RNDD, __VA_ARGS__}, { \
    name "_to_unit", .flags = AT_LEAST_ZERO | AT_MOST_ONE, __VA_ARGS__ \
  }

static const struct reference REFERENCES[] = {
    IN_EVERY_MODE("add", .steer = steer_to_cancel, .binary = mpfr_add),
    IN_EVERY_MODE("sub", .steer = steer_to_cancel, .binary = mpfr_sub),
    IN_EVERY_MODE("mul", .binary = mpfr_mul),
    IN_EVERY_MODE("div", .binary = mpfr_div),
    IN_EVERY_MODE("fma", .steer = steer_to_cancel, .general = fused),
    IN_EVERY_MODE("rcp", .unary = reciprocal),
    IN_EVERY_MODE("sqrt", .unary = mpfr_sqrt),
    {"fma_relu", .flags = AT_LEAST_ZERO, .steer = steer_to_cancel, .general = fused},
    {"neg", .unary = mpfr_neg},
    {"saturate", .unary = saturate, ON(-1, 2)},
    {"fma", .general = fused},
    {"divide", .binary = mpfr_div},
    {"rcp", .unary = reciprocal},
    {"sqrt", .unary = mpfr_sqrt, ON(0, 8)},
    {"rsqrt", .unary = reciprocal_sqrt, ON(0, 8)},
};
OFFER(REFERENCES)
