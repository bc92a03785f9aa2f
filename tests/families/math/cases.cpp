/* Faults that other device headers had, and the rows of values.tsv, which become rows.inc. */
#include <devmint/compat.h>

#include <cmath>

#include "../../kernels/self_check.h"

DEVICE_FUNCTION bool is_nan(double x) {
  return put_f64(x) << 1 > 0xffe0000000000000;
}

DEVICE_FUNCTION bool is_near(double got, double wanted) {
  return got > wanted * (1 - 1e-6) && got < wanted * (1 + 1e-6);
}

#define EXPECT_NEAR(call, type, wanted) \
  ASSERT_TYPE(call, type); \
  EXPECT(is_near(call, wanted))

KERNEL void an_integer_picks_double(word *report) {
  EXPECT_NEAR(sqrt(opaque(49)), double, 7);
  EXPECT_NEAR(cos(opaque(1)), double, 0.5403023);
  EXPECT_NEAR(std::sqrt(opaque(49U)), double, 7);
  EXPECT_NEAR(std::cos(opaque(1L)), double, 0.5403023);
  EXPECT_NEAR(std::exp(opaque<short>(1)), double, 2.7182818);
  EXPECT_NEAR(std::pow(opaque(2), 0.5F), double, 1.4142136);
  EXPECT_NEAR(atan2(opaque(1.0F), 1.0), double, 0.7853982);
  EXPECT_NEAR(std::fmod(opaque(7), 4), double, 3);
  EXPECT_NEAR(std::fma(opaque(2), 3.0F, 4.0), double, 10);
  EXPECT_NEAR(std::ldexp(opaque(3), 2), double, 12);
  EXPECT_NEAR(rsqrt(opaque(4)), double, 0.5);
  EXPECT_NEAR(normcdf(opaque(0)), double, 0.5);
  EXPECT(std::isfinite(opaque(1)) && !isnan(opaque(1)) && std::isless(opaque(1), 1.5F));
}

KERNEL void a_float_stays_one(word *report) {
  EXPECT_NEAR(sin(opaque(1.0F)), float, 0.8414710);
  EXPECT_NEAR(std::pow(opaque(2.0F), 0.5F), float, 1.4142136);
  EXPECT_NEAR(sinpi(opaque(0.25F)), float, 0.7071068);
  EXPECT_NEAR(erfinv(opaque(0.5F)), float, 0.4769363);
}

KERNEL void pow_of_a_float_and_an_int_is_double(word *report) {
  EXPECT_NEAR(pow(opaque(1e30F), 2), double, 1e60);
  EXPECT_NEAR(std::pow(opaque(1e30F), 2), double, 1e60);
}

KERNEL void classification_gives_bool(word *report) {
  ASSERT_TYPE(isnan(1.0), bool);
  ASSERT_TYPE(isinf(1.0F), bool);
  ASSERT_TYPE(std::isfinite(1.0), bool);
  EXPECT(isnan(opaque(NAN)) && isinf(opaque(-INFINITY)) && !isfinite(opaque(INFINITY)));
}

KERNEL void fpclassify_gives_the_macros_of_the_c_library(word *report) {
  EXPECT(fpclassify(opaque(NAN)) == FP_NAN && fpclassify(opaque(INFINITY)) == FP_INFINITE);
  EXPECT(fpclassify(opaque(1.0)) == FP_NORMAL && std::fpclassify(opaque(0)) == FP_ZERO);
  EXPECT(std::fpclassify(opaque(1e-40F)) == FP_SUBNORMAL);
}

KERNEL void saturate_of_a_nan_is_zero(word *report) {
  EXPECT(put_f32(__saturatef(opaque(NAN))) == 0);
}

KERNEL void rnorm_is_a_reciprocal(word *report) {
  const double values[] = {opaque(3.0), 4};
  const float floats[] = {opaque(3.0F), 4};
  EXPECT_NEAR(rnorm(2, values), double, 0.2);
  EXPECT_NEAR(rnormf(2, floats), float, 0.2);
}

KERNEL void norm_sums_in_double(word *report) {
  const double values[] = {opaque(1e30), 0};
  EXPECT_NEAR(norm(2, values), double, 1e30);
}

/* One word would lose every square after the first. */
KERNEL void a_long_norm_keeps_its_small_squares(word *report) {
  float values[1100];
  for (float &value : values) {
    value = opaque(1.0F / 8192);
  }
  values[0] = 1;
  EXPECT_NEAR(normf(opaque(1000), values), float, 1.00000744);
  EXPECT_NEAR(rnormf(opaque(1100), values), float, 0.99999181);
  EXPECT(put_f32(normf(opaque(0), values)) == 0);
}

KERNEL void scalbn_of_a_float_links(word *report) {
  EXPECT_NEAR(scalbn(opaque(3.0F), 2), float, 12);
  EXPECT_NEAR(scalbln(opaque(3.0F), 2L), float, 12);
}

/* Under AddressSanitizer, reading past the terminator ends the run. */
KERNEL void nan_reads_no_more_than_its_tag(word *report) {
  const char tag[] = "";
  const signed char signed_tag[] = {0};
  EXPECT(is_nan(nan(tag)) && is_nan(nanf(tag)) && is_nan(dvm_nan_f64(signed_tag)));
}

#define ROW(id, type, expression, holds) \
  { \
    auto got = expression; \
    ASSERT_TYPE(got, type); \
    record(report, __LINE__, holds, 0); \
  }

KERNEL void reported_values(word *report) {
#include "rows.inc"
}
