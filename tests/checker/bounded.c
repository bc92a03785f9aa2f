/* Approximate functions: each result against the true one, to the bound in the plan. */
#include "../../examples/launch/support.h"
#include "../kernels/protocol.h"
#include "bound.h"
#include "cache.h"
#include "device.h"
#include "hard_inputs.h"
#include "judges.h"

#include <inttypes.h>

enum { MOST_REPORTED = 3, EVERY_16_BITS = 1 << 16, BATCH = 1 << 16 };

struct tally {
  size_t samples, wrong;
  uint64_t digest;
  double worst[UNITS];
};

static void report(
    const struct function *function, const struct sample *sample, int which, uint64_t got) {
  fprintf(stderr, "%s of", function->name);
  for (int i = 0; i < function->arguments; i++) {
    fprintf(stderr, " %a", (double)value_of(function->argument[i], sample->argument[i]));
  }
  fprintf(stderr, ": result %d is %a, not %a\n", which + 1,
      (double)value_of(function->result[which], got),
      (double)value_of(function->result[which], sample->result[which].nearest));
}

static void judge(const struct function *function, const struct sample *sample, int which,
    uint64_t got, struct tally *tally) {
  const struct type *type = function->result[which];
  const bool right = meets(function, sample, which, got, tally->worst) &&
      (!options.hard || keeps_sign_and_overflow(type, &sample->result[which], got));
  if (!right && tally->wrong++ < MOST_REPORTED) {
    report(function, sample, which, got);
  }
  if (tally->samples < FIRST_SAMPLES) {
    const uint64_t rotated = tally->digest << 23 | tally->digest >> 41;
    tally->digest = (rotated + without_payload(type, got)) * 7450580596923828125U;
  }
}

/* A pair takes two samples at once. */
static void try_samples(const struct function *function, const struct sample *samples, size_t count,
    struct tally *tally) {
  const size_t lanes = (size_t)function->lanes;
  const size_t stride =
      (size_t)(function->arguments > function->results ? function->arguments : function->results);
  if (function->results < 1 || function->results > MOST_RESULTS) {
    fail(2, "%s has an impossible number of results", function->name);
  }
  if (count == 0 || lanes == 0 || count % lanes) {
    fail(2, "%zu samples do not fill rows of %zu", count, lanes);
  }
  uint64_t *buffer = allocate(HEADER_WORDS + count / lanes * stride, sizeof *buffer);
  uint64_t *rows = buffer + HEADER_WORDS;
  /* NOLINTBEGIN(clang-analyzer-security.ArrayBound): it cannot relate an index to the stride */
  for (size_t i = 0; i < count; i++) {
    for (int place = 0; place < function->arguments; place++) {
      rows[i / lanes * stride + place] |= samples[i].argument[place] << (i % lanes * 16);
    }
  }
  device_run_rows(function->number, buffer, count / lanes, stride);
  for (size_t i = 0; i < count; i++, tally->samples++) {
    for (int which = 0; which < function->results; which++) {
      const uint64_t word = rows[i / lanes * stride + which] >> (i % lanes * 16);
      judge(function, &samples[i], which, word & low_bits(function->result[which]->width), tally);
    }
  }
  /* NOLINTEND(clang-analyzer-security.ArrayBound) */
  free(buffer);
}

static size_t usual_count(const struct function *function) {
  if (takes_16_bits(function)) {
    return options.thorough ? EVERY_16_BITS : FIRST_SAMPLES;
  }
  return options.samples;
}

static void make_usual_samples(void *samples, const void *function) {
  make_samples(function, samples, usual_count(function));
}

static void try_usual_inputs(const struct function *function, struct tally *tally) {
  const size_t count = usual_count(function);
  struct sample *samples = keep(options.cache, hash_of_meaning(function), count * sizeof *samples,
      make_usual_samples, function);
  try_samples(function, samples, count, tally);
  free(samples);
}

static void try_hard_inputs(const struct function *function, struct tally *tally) {
  const size_t total = start_hard_inputs(function) + options.samples;
  struct sample *samples = allocate(BATCH, sizeof *samples);
  for (size_t first = 0; first < total; first += BATCH) {
    const size_t count = total - first < BATCH ? total - first : BATCH;
    for (size_t i = 0; i < count; i++) {
      choose_hard_input(function, first + i, samples[i].argument);
      solve(function, &samples[i]);
    }
    try_samples(function, samples, count, tally);
  }
  free(samples);
}

bool check_bounded(const struct function *function) {
  struct tally tally = {0};
  (options.hard ? try_hard_inputs : try_usual_inputs)(function, &tally);
  printf("%s %016" PRIx64 " %.4g %.3g %.3g\n", function->name, tally.digest, tally.worst[ULP],
      tally.worst[ABSOLUTE], tally.worst[RELATIVE]);
  return tally.wrong == 0;
}
