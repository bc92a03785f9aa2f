/* check PLAN FOLDER SAMPLES SMALL_SAMPLES BLOCKS THREADS EXECUTOR...
 *
 * Runs each function of the plan, which tests/math/kernels.py writes, and prints a line for it: its
 * name, a digest of its results, and its worst errors in ulp, absolute and relative. SMALL_SAMPLES
 * is for 16-bit arguments. The true results are kept in FOLDER. */
#include "../../../examples/launch/support.h"
#include "../../checker/device.h"
#include "../../kernels/protocol.h"
#include "bound.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_REPORTED = 3 };

struct entry {
  const char *name;
  int lanes;
  struct function function;
  struct bound bound;
};

static const char *next_word(void) {
  const char *word = strtok(NULL, " \n");
  if (!word) {
    fail(1, "the plan is cut short");
  }
  return word;
}

static double next_number(void) {
  return strtod(next_word(), NULL);
}

static int next_count(int most) {
  const double count = next_number();
  if (count < 0 || count > most) {
    fail(1, "the plan has %g where at most %d fits", count, most);
  }
  return (int)count;
}

static int read_types(const struct type **types, int most) {
  const int count = next_count(most);
  for (int i = 0; i < count; i++) {
    types[i] = type_named(next_word());
  }
  return count;
}

static void read_clause(struct clause *clause) {
  clause->ranges = next_count(MOST_PARTS);
  for (struct range *range = clause->range; range < clause->range + clause->ranges; range++) {
    range->argument = next_count(MOST_ARGUMENTS - 1);
    range->magnitude = next_count(1);
    range->low = next_number();
    range->high = next_number();
  }
  clause->limits = next_count(MOST_PARTS);
  for (struct limit *limit = clause->limit; limit < clause->limit + clause->limits; limit++) {
    limit->unit = (enum unit)next_count(EXACT);
    limit->base = next_number();
    limit->slope = next_number();
    limit->argument = next_count(MOST_ARGUMENTS - 1);
  }
}

static void read_entry(struct entry *entry) {
  entry->function.reference = reference_named(next_word());
  entry->lanes = next_count(2);
  entry->function.arguments = read_types(entry->function.argument, MOST_ARGUMENTS);
  entry->function.results = read_types(entry->function.result, MOST_RESULTS);
  entry->bound.is_fast = next_count(1);
  entry->bound.clauses = next_count(MOST_PARTS);
  for (int i = 0; i < entry->bound.clauses; i++) {
    read_clause(&entry->bound.clause[i]);
  }
}

static void report(
    const struct entry *entry, const struct sample *sample, int which, uint64_t got) {
  fprintf(stderr, "%s of", entry->name);
  for (int i = 0; i < entry->function.arguments; i++) {
    fprintf(stderr, " %a", (double)value_of(entry->function.argument[i], sample->argument[i]));
  }
  fprintf(stderr, ": result %d is %a, not %a\n", which + 1,
      (double)value_of(entry->function.result[which], got),
      (double)value_of(entry->function.result[which], sample->result[which].nearest));
}

/* A pair takes two samples at once. Returns how many results were wrong. */
static size_t check(
    const struct entry *entry, uint64_t index, const struct sample *samples, size_t count) {
  const struct function *function = &entry->function;
  const size_t lanes = (size_t)entry->lanes;
  const size_t stride = function->arguments > MOST_RESULTS ? MOST_ARGUMENTS : MOST_RESULTS;
  const size_t length = HEADER_WORDS + count / lanes * stride;
  if (count % lanes || length <= HEADER_WORDS) {
    fail(2, "%zu samples do not fill rows of %zu", count, lanes);
  }
  uint64_t *words = allocate(length, sizeof *words);
  uint64_t *rows = words + HEADER_WORDS;
  words[HEADER_FUNCTION] = index;
  words[HEADER_ROWS] = count / lanes;
  words[HEADER_GROUP_WORDS] = stride;
  for (size_t i = 0; i < count; i++) {
    for (int place = 0; place < function->arguments; place++) {
      rows[i / lanes * stride + place] |= samples[i].argument[place] << (i % lanes * 16);
    }
  }
  device.running = entry->name;
  device_run("values", false, words, length);

  size_t wrong = 0;
  uint64_t digest = 0;
  double worst[UNITS] = {0};
  for (size_t i = 0; i < count; i++) {
    for (int which = 0; which < function->results; which++) {
      const struct type *type = function->result[which];
      const uint64_t got =
          rows[i / lanes * stride + which] >> (i % lanes * 16) & low_bits(type->width);
      if (!meets(&entry->bound, function, &samples[i], which, got, worst) &&
          wrong++ < MOST_REPORTED) {
        report(entry, &samples[i], which, got);
      }
      if (i < FIRST_SAMPLES) {
        digest =
            ((digest << 23 | digest >> 41) + without_payload(type, got)) * 7450580596923828125U;
      }
    }
  }
  printf("%s %016" PRIx64 " %.4g %.3g %.3g\n", entry->name, digest, worst[ULP], worst[ABSOLUTE],
      worst[RELATIVE]);
  free(words);
  return wrong;
}

int main(int argc, char **argv) {
  enum { PLAN = 1, FOLDER, SAMPLES, SMALL_SAMPLES, BLOCKS, THREADS, EXECUTOR };
  if (argc <= EXECUTOR) {
    fail(2, "usage: check PLAN FOLDER SAMPLES SMALL_SAMPLES BLOCKS THREADS EXECUTOR...");
  }
  size_t size = 0;
  char *plan = read_file(argv[PLAN], &size);
  device.blocks = (unsigned)strtoul(argv[BLOCKS], NULL, 10);
  device.threads = (unsigned)strtoul(argv[THREADS], NULL, 10);
  device_start(argv + EXECUTOR);
  size_t wrong = 0;
  uint64_t index = 0;
  for (const char *name = strtok(plan, " \n"); name; name = strtok(NULL, " \n")) {
    struct entry entry = {.name = name};
    read_entry(&entry);
    const size_t count =
        strtoul(argv[takes_16_bits(&entry.function) ? SMALL_SAMPLES : SAMPLES], NULL, 10);
    const struct sample *samples = map_samples(argv[FOLDER], &entry.function, count);
    wrong += check(&entry, index++, samples, count);
    unmap_samples(samples, count);
  }
  if (index == 0) {
    fail(1, "no function was run");
  }
  device.running = "the executor";
  free(plan);
  return device_stop() != 0 || wrong != 0;
}
