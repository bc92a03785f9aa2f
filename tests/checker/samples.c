#include "samples.h"

#include "../../../examples/launch/support.h"
#include "../../checker/inputs.h"

#include <fcntl.h>
#include <math.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

bool takes_16_bits(const struct function *function) {
  return function->arguments == 1 && function->argument[0]->width == 16;
}

static void solve(const struct function *function, struct sample *sample) {
  struct call call = {.type = function->argument[0], .count = function->arguments};
  mp_limb_t digits[MOST_ARGUMENTS];
  for (int i = 0; i < MOST_ARGUMENTS && i < call.count; i++) {
    mpfr_custom_init_set(call.argument[i], MPFR_NAN_KIND, 0, GMP_NUMB_BITS, &digits[i]);
    decode(call.argument[i], function->argument[i], sample->argument[i]);
  }
  for (int i = 0; i < function->results; i++) {
    NUMBER(value);
    const struct reference *first = function->reference;
    sample->result[i].exact = evaluate(i ? reference_named(first->second) : first, value, &call);
    sample->result[i].value = mpfr_get_ld(value, MPFR_RNDN);
    sample->result[i].nearest = encode(function->result[i], value, MPFR_RNDN);
  }
}

static uint64_t bits_of(const struct type *type, double value) {
  NUMBER(number);
  mpfr_set_d(number, value, MPFR_RNDN);
  return encode(type, number, MPFR_RNDN);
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

static void make(const struct function *function, struct sample *samples, size_t count) {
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

const struct sample *map_samples(
    const char *folder, const struct function *function, size_t count) {
  char path[4096];
  int length = snprintf(path, 2048, "%s/%s-%zu", folder, function->reference->name, count) % 2048;
  for (int i = 0; i < function->arguments; i++) {
    length += sprintf(path + length, "-%s", function->argument[i]->name);
  }
  sprintf(path + length, "-%s", function->result[0]->name);
  const size_t bytes = count * sizeof(struct sample);
  const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0 || flock(file, LOCK_EX) != 0) {
    fail(1, "cannot open %s", path);
  }
  if (lseek(file, 0, SEEK_END) != (off_t)bytes) {
    struct sample *made = allocate(count, sizeof *made);
    make(function, made, count);
    if (pwrite(file, made, bytes, 0) != (ssize_t)bytes) {
      fail(1, "cannot write %s", path);
    }
    free(made);
  }
  const struct sample *samples = mmap(NULL, bytes, PROT_READ, MAP_SHARED, file, 0);
  if (samples == MAP_FAILED) {
    fail(1, "cannot read %s", path);
  }
  flock(file, LOCK_UN);
  close(file);
  return samples;
}

void unmap_samples(const struct sample *samples, size_t count) {
  munmap((void *)samples, count * sizeof *samples);
}
