/* Exact functions: edge cases in every combination, then random ones, against the reference. */
#include "../../examples/launch/support.h"
#include "../kernels/protocol.h"
#include "cache.h"
#include "device.h"
#include "inputs.h"
#include "judges.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_ROWS = 1 << 17, MOST_COMBINATIONS = 1 << 12, MOST_REPORTED = 3 };

struct rows {
  struct call call;
  size_t count;
  uint64_t arguments[MOST_ROWS][ROW_WORDS];
};

static void add_row(struct rows *rows, struct call *call) {
  if (call->reference->flags & ALWAYS_STEERED) {
    call->reference->steer(call);
  }
  for (int i = 0; i < call->count; i++) {
    const uint64_t bits = call->bits[i];
    rows->arguments[rows->count][i] = device.quiets_nans ? quieted(call->types[i], bits) : bits;
  }
  /* Bits that become a float on such an ABI are quieted on the way as well. */
  if (device.quiets_nans && call->reference->flags & KEEPS_PAYLOAD) {
    rows->arguments[rows->count][0] = quieted(call->result, rows->arguments[rows->count][0]);
  }
  rows->count++;
}

static void add_edges(struct rows *rows, struct call *call) {
  uint64_t edges[MOST_ARGUMENTS][MOST_EDGES];
  size_t counts[MOST_ARGUMENTS];
  const int arguments = call->count;
  size_t combinations = 1;
  for (int i = 0; i < arguments; i++) {
    counts[i] = (call->count == 1 ? edge_values : special_values)(call->types[i], edges[i]);
    combinations *= counts[i];
  }
  for (size_t row = 0; row < combinations && row < MOST_COMBINATIONS; row++) {
    size_t digits = combinations > MOST_COMBINATIONS ? random_below(combinations) : row;
    for (int i = 0; i < arguments; i++) {
      call->bits[i] = edges[i][digits % counts[i]];
      digits /= counts[i];
    }
    add_row(rows, call);
  }
}

/* Every value of a lone argument of 16 bits or fewer, and of each lane of a pair. */
static void add_every_value(struct rows *rows, struct call *call) {
  const struct type *type = call->types[0];
  const int width = type->lane ? type->lane->width : type->width;
  for (uint64_t bits = 0; call->count == 1 && width <= 16 && bits <= low_bits(width); bits++) {
    call->bits[0] = (bits * 25173 << width | bits) & low_bits(type->width); /* odd, so one to one */
    add_row(rows, call);
  }
}

static void add_random(struct rows *rows, struct call *call, int count) {
  for (int row = 0; row < count; row++) {
    for (int i = 0; i < call->count; i++) {
      call->bits[i] = random_value(call->types[i]);
    }
    if (call->reference->steer && row % 2) {
      call->reference->steer(call);
    }
    add_row(rows, call);
  }
}

/* The inputs depend on the function's name alone, as the record of CUDA's results needs. */
static struct rows *make_rows(const struct function *function, bool thorough) {
  static struct rows rows;
  rows.call = call_of(function);
  rows.count = 0;
  seed_inputs(hash_of(1, function->name));
  add_edges(&rows, &rows.call);
  if (thorough) {
    add_every_value(&rows, &rows.call);
  }
  add_random(&rows, &rows.call, thorough ? 8192 : 512);
  return &rows;
}

/* Gives the result of each row, in the form that canonical_result gives. */
static const uint64_t *run(const struct function *function, const struct rows *rows) {
  static uint64_t buffer[HEADER_WORDS + (MOST_ROWS * ROW_WORDS)];
  uint64_t *words = buffer + HEADER_WORDS;
  const size_t stride = (size_t)function->arguments;
  for (size_t row = 0; row < rows->count; row++) {
    for (size_t i = 0; i < stride; i++) {
      words[row * stride + i] = rows->arguments[row][i];
    }
  }
  device_run_rows(function->number, buffer, rows->count, stride);
  for (size_t row = 0; row < rows->count; row++) {
    words[row] = canonical_result(&rows->call, words[row * stride]);
  }
  return words;
}

static void expect(void *made, const void *of_rows) {
  const struct rows *rows = of_rows;
  uint64_t *wanted = made;
  struct call call = rows->call;
  for (size_t row = 0; row < rows->count; row++) {
    memcpy(call.bits, rows->arguments[row], sizeof rows->arguments[row]);
    wanted[row] = canonical_result(&call, expected_result(&call));
  }
}

static void report(
    const struct function *function, const uint64_t *arguments, uint64_t got, uint64_t wanted) {
  print_function(stderr, function);
  fprintf(stderr, ": given");
  for (int i = 0; i < function->arguments; i++) {
    fprintf(stderr, " 0x%" PRIx64, arguments[i]);
  }
  fprintf(stderr, ", got 0x%" PRIx64 " for 0x%" PRIx64 "\n", got, wanted);
}

bool check_exact(const struct function *function) {
  const struct rows *rows = make_rows(function, options.thorough);
  const uint64_t *got = run(function, rows);
  /* The few inputs of a quick run are not worth a file. */
  uint64_t *wanted = keep(options.thorough ? options.cache : NULL,
      hash_of(hash_of_meaning(function) + device.quiets_nans, function->name),
      rows->count * sizeof *got, expect, rows);
  int failures = 0;
  for (size_t row = 0; row < rows->count && failures < MOST_REPORTED; row++) {
    if (got[row] != wanted[row]) {
      report(function, rows->arguments[row], got[row], wanted[row]);
      failures++;
    }
  }
  free(wanted);
  return failures == 0;
}

void print_digest(const struct function *function) {
  const struct rows *rows = make_rows(function, true);
  const uint64_t *got = run(function, rows);
  uint64_t digest = rows->count;
  for (size_t row = 0; row < rows->count; row++) {
    digest = mix(digest, got[row]);
  }
  printf("%016" PRIx64 " ", digest);
  print_function(stdout, function);
  printf("\n");
}
