#include "samples.h"

#include "inputs.h"

#include <math.h>

bool takes_16_bits(const struct function *function) {
  return function->arguments == 1 && function->argument[0]->width == 16;
}

void solve(const struct function *function, struct sample *sample) {
  struct call call = call_of(function);
  for (int i = 0; i < function->arguments; i++) {
    call.bits[i] = sample->argument[i];
  }
  for (int i = 0; i < function->results; i++) {
    NUMBER(value);
    call.reference = i ? reference_named(function->reference->second) : function->reference;
    sample->result[i].exact = evaluate(value, &call);
    sample->result[i].value = mpfr_get_ld(value, MPFR_RNDN);
    sample->result[i].nearest = encode(function->result[i], value, MPFR_RNDN);
  }
}

static double uniform(double low, double high) {
  return fma(ldexp((double)(random_bits() >> 11), -53), high - low, low);
}

static uint64_t any_special(const struct type *type) {
  uint64_t values[MOST_EDGES];
  const size_t count = special_values(type, values);
  return quieted(type, values[random_below(count)]);
}

static uint64_t draw_integer(const struct reference *reference, const struct type *type) {
  if (reference->most_count) {
    /* From -1, which is no count. */
    return (random_below((uint64_t)reference->most_count + 2) - 1) & low_bits(type->width);
  }
  const double reach = random_below(2) ? 20 : 2200;
  return random_below(8) ? bits_of(type, uniform(-reach, reach)) : random_value(type);
}

/* In the usual range, at any scale within it, beside a multiple of a half, or anywhere. */
static uint64_t draw(const struct reference *reference, const struct type *type) {
  if (!type->exponent_bits) {
    return draw_integer(reference, type);
  }
  const bool given = reference->low != reference->high;
  const double usual = uniform(given ? reference->low : -8, given ? reference->high : 8);
  const double scaled = ldexp(usual, -(int)random_below(10));
  const uint64_t steps = random_bits() & low_bits((int)random_below(fraction_bits(type)));
  const uint64_t round = bits_of(type, rint(2 * scaled) / 2);
  const uint64_t beside = (random_below(2) ? round + steps : round - steps) & low_bits(type->width);
  const uint64_t anywhere = random_value(type);
  const uint64_t choices[] = {bits_of(type, usual), bits_of(type, scaled), bits_of(type, scaled),
      beside, anywhere, anywhere};
  return quieted(type, choices[random_below(sizeof choices / sizeof *choices)]);
}

/* Bisects a unit interval in which the sign changes. Without one, any input will do. */
static uint64_t draw_near_zero(const struct function *function) {
  const struct type *type = function->argument[0];
  const double start = uniform(function->reference->low, function->reference->high);
  struct sample near = {.argument = {bits_of(type, start)}};
  uint64_t far = bits_of(type, start + copysign(1, start));
  solve(function, &near);
  struct sample middle = {.argument = {far}};
  solve(function, &middle);
  const bool crosses = near.result[0].value * middle.result[0].value < 0;
  while (crosses && far - near.argument[0] > 1) {
    middle.argument[0] = near.argument[0] + (far - near.argument[0]) / 2;
    solve(function, &middle);
    *(near.result[0].value * middle.result[0].value < 0 ? &far : &near.argument[0]) =
        middle.argument[0];
  }
  return far;
}

/* Sample `index`: first the special values, in every combination for up to two arguments. */
static void choose(const struct function *function, size_t index, uint64_t *arguments) {
  const struct reference *reference = function->reference;
  size_t rest = index;
  for (int i = 0; i < function->arguments; i++) {
    const struct type *type = function->argument[i];
    uint64_t values[MOST_EDGES];
    const size_t count = special_values(type, values);
    const bool is_count = reference->most_count && !type->exponent_bits;
    arguments[i] = is_count ? draw(reference, type) : quieted(type, values[rest % count]);
    rest /= is_count ? 4 : count;
  }
  if (function->arguments <= 2 && rest == 0) {
    return;
  }
  for (int i = 0; i < function->arguments; i++) {
    const struct type *type = function->argument[i];
    const bool special = function->arguments > 1 && type->exponent_bits && !random_below(10);
    arguments[i] = special ? any_special(type) : draw(reference, type);
  }
  if (reference->has_zeros && index % 64 == 0) {
    arguments[0] = draw_near_zero(function);
  }
}

void make_samples(const struct function *function, struct sample *samples, size_t count) {
  seed_inputs(1);
  for (size_t i = 0; i < count; i++) {
    if (takes_16_bits(function)) {
      /* An odd step visits every value, and this one spreads the first few evenly. */
      samples[i].argument[0] = i * 40503 & 0xffff;
    } else {
      choose(function, i, samples[i].argument);
    }
    solve(function, &samples[i]);
  }
}
