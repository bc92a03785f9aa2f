/* Comparisons, and the sums of products of pairs. */
#include "../../checker/inputs.h"
#include "../../checker/reference.h"

static uint64_t fused(const struct type *type, uint64_t a, uint64_t b, uint64_t c) {
  const struct call call = {reference_named("fma_rn"), type, 3, {type, type, type}, {a, b, c}};
  return expected_result(&call);
}

static uint64_t complex_fma(const struct call *call) {
  const struct type *lane = call->result->lane;
  uint64_t re[3];
  uint64_t im[3];
  for (int i = 0; i < 3; i++) {
    re[i] = lane_bits(call->result, call->bits[i], 0);
    im[i] = lane_bits(call->result, call->bits[i], 1);
  }
  const uint64_t real =
      fused(lane, im[0] ^ sign_bit(lane), im[1], fused(lane, re[0], re[1], re[2]));
  return fused(lane, im[0], re[1], fused(lane, re[0], im[1], im[2])) << lane->width | real;
}

static uint64_t dot_of_halves(const struct call *call) {
  const struct type *pair = call->types[0];
  const struct type *f32 = call->result;
  struct call sum = {reference_named("saturate"), f32, 1, {f32}, {call->bits[2]}};
  for (int lane = 0; lane < 2; lane++) {
    sum.bits[0] = fused(f32, convert_as_c(f32, pair->lane, lane_bits(pair, call->bits[0], lane)),
        convert_as_c(f32, pair->lane, lane_bits(pair, call->bits[1], lane)), sum.bits[0]);
  }
  return call->bits[3] ? expected_result(&sum) : sum.bits[0];
}

static uint64_t truth(const struct call *call, bool holds) {
  NUMBER(number);
  mpfr_set_ui(number, holds, MPFR_RNDN);
  return encode(call->result, number, MPFR_RNDN);
}

/* The parameter has the outcomes that count as true, and how to answer. */
enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8, AS_ONES = 16 };

static bool holds(const struct call *call, const struct type *type, int shift) {
  NUMBER(a);
  NUMBER(b);
  decode(a, type, call->bits[0] >> shift & low_bits(type->width));
  decode(b, type, call->bits[1] >> shift & low_bits(type->width));
  const int outcome = mpfr_unordered_p(a, b) ? UNORDERED
      : mpfr_less_p(a, b)                    ? LESS
      : mpfr_equal_p(a, b)                   ? EQUAL
                                             : GREATER;
  return call->reference->parameter & outcome;
}

static uint64_t compare(const struct call *call) {
  const struct type *lane = call->types[0]->lane;
  const bool answer = lane ? holds(call, lane, 0) && holds(call, lane, lane->width)
                           : holds(call, call->types[0], 0);
  return call->reference->parameter & AS_ONES ? 0 - (uint64_t)answer : truth(call, answer);
}

/* Makes some lanes equal. */
static void steer_to_equal(struct call *call) {
  const uint64_t masks[] = {UINT64_MAX, 0xffff, 0xff00ff, 0xffff0000};
  call->bits[1] ^= (call->bits[0] ^ call->bits[1]) & masks[random_below(4)];
}

static uint64_t signed_isinf(const struct call *call) {
  ARGUMENT(x, 0);
  return mpfr_inf_p(x) ? (uint64_t)mpfr_sgn(x) : 0;
}

#define TEST(name, outcomes) \
  {name, compare, outcomes, 0, steer_to_equal}, \
      {"both_" name, compare, outcomes, 0, steer_to_equal}, { \
    "ones_if_" name, compare, (outcomes) | AS_ONES, 0, steer_to_equal \
  }
#define TESTS(name, outcomes) TEST(name, outcomes), TEST(name "u", (outcomes) | UNORDERED)

static const struct reference REFERENCES[] = {
    {"cmadd", complex_fma, 0, WHOLE_PAIRS},
    {"dot_of_halves", dot_of_halves},
    TESTS("eq", EQUAL),
    TESTS("ne", LESS | GREATER),
    TESTS("lt", LESS),
    TESTS("le", LESS | EQUAL),
    TESTS("gt", GREATER),
    TESTS("ge", GREATER | EQUAL),
    {"signed_isinf", signed_isinf},
};
OFFER(REFERENCES)
