/* References for rounded arithmetic and comparisons, from MPFR. */
#include "inputs.h"
#include "reference.h"

/* The parameter is an operation's letter, with a rounding mode and a clamp above it. */
enum { MODE_SHIFT = 8, TO_UNIT = 1 << 12, RELU = 1 << 13 };

static int operate(mpfr_t result, const struct call *call, mpfr_rnd_t mode) {
  ARGUMENT(a, 0);
  ARGUMENT(b, call->count > 1);
  ARGUMENT(c, call->count - 1);
  switch (call->reference->parameter & 0xff) {
  case '+':
    return mpfr_add(result, a, b, mode);
  case '-':
    return mpfr_sub(result, a, b, mode);
  case '*':
    return mpfr_mul(result, a, b, mode);
  case '/':
    return mpfr_div(result, a, b, mode);
  case 'f':
    return mpfr_fma(result, a, b, c, mode);
  case 'r':
    return mpfr_ui_div(result, 1, a, mode);
  case 's':
    return mpfr_sqrt(result, a, mode);
  case 'q': /* MPFR gives +infinity for -0, where IEEE 754 keeps the sign */
    return mpfr_zero_p(a) ? mpfr_ui_div(result, 1, a, mode) : mpfr_rec_sqrt(result, a, mode);
  case 'n':
    return mpfr_neg(result, a, mode);
  default:
    return mpfr_set(result, a, mode);
  }
}

static uint64_t rounded(const struct call *call) {
  const int parameter = call->reference->parameter;
  const mpfr_rnd_t mode = (mpfr_rnd_t)(parameter >> MODE_SHIFT & 7);
  /* An inexact result moves a little toward the true one, so that it cannot pass for a tie. */
  MPFR_DECL_INIT(first, 120);
  const int error = operate(first, call, mode);
  NUMBER(result);
  mpfr_set(result, first, MPFR_RNDN);
  if (error != 0) {
    (error > 0 ? mpfr_nextbelow : mpfr_nextabove)(result);
  }
  const bool nan = mpfr_nan_p(result);
  if ((parameter & TO_UNIT && nan) ||
      (parameter & (TO_UNIT | RELU) && !nan && mpfr_signbit(result))) {
    return 0;
  }
  if (parameter & TO_UNIT && mpfr_cmp_ui(result, 1) > 0) {
    mpfr_set_ui(result, 1, MPFR_RNDN);
  }
  return encode(call->result, result, mode);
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

static uint64_t classify(const struct call *call) {
  ARGUMENT(x, 0);
  switch (call->reference->parameter) {
  case 'n':
    return truth(call, mpfr_nan_p(x));
  case 'i':
    return truth(call, mpfr_inf_p(x));
  case 's':
    return mpfr_inf_p(x) ? (uint64_t)mpfr_sgn(x) : 0;
  default:
    return !mpfr_zero_p(x);
  }
}

/* Bit 0 of the parameter picks the lane of the first argument, and bit 1 that of the last. */
static uint64_t pick_lanes(const struct call *call) {
  const int picks = call->reference->parameter;
  const uint64_t high = lane_bits(call->result, call->bits[call->count - 1], picks >> 1);
  return high << call->result->lane->width | lane_bits(call->result, call->bits[0], picks & 1);
}

#define IN_MODE(name, letter, mode, steer) \
  {name, rounded, (letter) | (mode) << MODE_SHIFT, 0, steer}
#define IN_EVERY_MODE(name, letter, steer) \
  IN_MODE(name "_rn", letter, MPFR_RNDN, steer), IN_MODE(name "_rz", letter, MPFR_RNDZ, steer), \
      IN_MODE(name "_ru", letter, MPFR_RNDU, steer), \
      IN_MODE(name "_rd", letter, MPFR_RNDD, steer), \
      IN_MODE(name "_to_unit", (letter) | TO_UNIT, MPFR_RNDN, steer)
#define TEST(name, outcomes) \
  {name, compare, outcomes, 0, steer_to_equal}, \
      {"both_" name, compare, outcomes, 0, steer_to_equal}, { \
    "ones_if_" name, compare, (outcomes) | AS_ONES, 0, steer_to_equal \
  }
#define TESTS(name, outcomes) TEST(name, outcomes), TEST(name "u", (outcomes) | UNORDERED)

const struct reference ARITHMETIC_REFERENCES[] = {
    IN_EVERY_MODE("add", '+', steer_to_cancel),
    IN_EVERY_MODE("sub", '-', steer_to_cancel),
    IN_EVERY_MODE("mul", '*', NULL),
    IN_EVERY_MODE("div", '/', NULL),
    IN_EVERY_MODE("fma", 'f', steer_to_cancel),
    IN_EVERY_MODE("rcp", 'r', NULL),
    IN_EVERY_MODE("sqrt", 's', NULL),
    {"rsqrt_rn", rounded, 'q', 0, NULL},
    {"neg", rounded, 'n', 0, NULL},
    {"saturate", rounded, '=' | TO_UNIT, 0, NULL},
    {"fma_relu", rounded, 'f' | RELU, 0, steer_to_cancel},
    {"cmadd", complex_fma, 0, WHOLE_PAIRS, NULL},
    {"dot_of_halves", dot_of_halves, 0, 0, NULL},
    TESTS("eq", EQUAL),
    TESTS("ne", LESS | GREATER),
    TESTS("lt", LESS),
    TESTS("le", LESS | EQUAL),
    TESTS("gt", GREATER),
    TESTS("ge", GREATER | EQUAL),
    {"isnan", classify, 'n', 0, NULL},
    {"isinf", classify, 'i', 0, NULL},
    {"signed_isinf", classify, 's', 0, NULL},
    {"nonzero", classify, 'z', 0, NULL},
    {"lows", pick_lanes, 0, WHOLE_PAIRS | KEEPS_PAYLOAD, NULL},
    {"highs", pick_lanes, 3, WHOLE_PAIRS | KEEPS_PAYLOAD, NULL},
    {"swap", pick_lanes, 1, WHOLE_PAIRS | KEEPS_PAYLOAD, NULL},
    {NULL, NULL, 0, 0, NULL},
};
