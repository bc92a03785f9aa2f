#include "reference.h"

#include "../../examples/launch/support.h"

#include <string.h>

enum { MOST_REFERENCES = 1024 };

static const struct reference *offered[MOST_REFERENCES];
static size_t offered_count;

static const struct reference *find(const char *name) {
  for (size_t i = 0; i < offered_count; i++) {
    if (offered[i]->name[0] == name[0] && strcmp(offered[i]->name, name) == 0) {
      return offered[i];
    }
  }
  return NULL;
}

void offer_references(const struct reference *table, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (find(table[i].name) || offered_count == MOST_REFERENCES) {
      fail(1, "the reference %s is defined twice, or is one too many", table[i].name);
    }
    offered[offered_count++] = &table[i];
  }
}

const struct reference *reference_named(const char *name) {
  const struct reference *reference = find(name);
  if (!reference) {
    fail(1, "no family's references.c has %s", name);
  }
  return reference;
}

static int apply(const struct reference *reference, mpfr_ptr result,
    const struct operands *operands, mpfr_rnd_t mode) {
  if (reference->unary) {
    return reference->unary(result, operands->argument[0], mode);
  }
  if (reference->binary) {
    return reference->binary(result, operands->argument[0], operands->argument[1], mode);
  }
  return reference->general(result, operands, mode);
}

bool evaluate(mpfr_t result, const struct call *call) {
  struct operands operands;
  operands.type = call->types[0];
  operands.count = call->count;
  mp_limb_t digits[MOST_ARGUMENTS];
  for (int i = 0; i < MOST_ARGUMENTS && i < call->count; i++) {
    mpfr_custom_init_set(operands.argument[i], MPFR_NAN_KIND, 0, GMP_NUMB_BITS, &digits[i]);
    decode(operands.argument[i], call->types[i], call->bits[i]);
  }
  MPFR_DECL_INIT(truncated, TRUE_BITS);
  const int inexact = apply(call->reference, truncated, &operands, MPFR_RNDZ);
  /* What cancels exactly is -0 when rounding down, and +0 in every other mode. */
  if (mpfr_zero_p(truncated) && call->reference->parameter == MPFR_RNDD) {
    apply(call->reference, truncated, &operands, MPFR_RNDD);
  }
  mpfr_set(result, truncated, MPFR_RNDN);
  mpfr_copysign(result, result, truncated, MPFR_RNDN);
  if (inexact && mpfr_regular_p(result)) {
    (mpfr_signbit(result) ? mpfr_nextbelow : mpfr_nextabove)(result);
  }
  return !inexact;
}

static uint64_t rounded_once(const struct call *call) {
  const unsigned flags = call->reference->flags;
  NUMBER(result);
  evaluate(result, call);
  if (mpfr_nan_p(result) ? flags & AT_MOST_ONE : flags & AT_LEAST_ZERO && mpfr_signbit(result)) {
    return 0;
  }
  if (flags & AT_MOST_ONE && mpfr_cmp_ui(result, 1) > 0) {
    mpfr_set_ui(result, 1, MPFR_RNDN);
  }
  return encode(call->result, result, (mpfr_rnd_t)call->reference->parameter);
}

uint64_t expected_result(const struct call *call) {
  if (!call->result->lane || call->reference->flags & WHOLE_PAIRS) {
    return (call->reference->compute ? call->reference->compute : rounded_once)(call)&low_bits(
        call->result->width);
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
