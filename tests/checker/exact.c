/* Functions of values: edge cases in every combination, then random ones, against the reference. */
#include "../../examples/launch/support.h"
#include "../kernels/protocol.h"
#include "device.h"
#include "inputs.h"
#include "suites.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_ROWS = 1 << 17, MOST_COMBINATIONS = 1 << 12 };

struct rows {
  uint64_t (*arguments)[ROW_WORDS];
  size_t count;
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
  size_t combinations = 1;
  for (int i = 0; i < call->count; i++) {
    counts[i] = (call->count == 1 ? edge_values : special_values)(call->types[i], edges[i]);
    combinations *= counts[i];
  }
  for (size_t row = 0; row < combinations && row < MOST_COMBINATIONS; row++) {
    size_t digits = combinations > MOST_COMBINATIONS ? random_below(combinations) : row;
    for (int i = 0; i < call->count; i++) {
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

static void report(
    const struct entry *entry, const struct call *call, uint64_t got, uint64_t wanted) {
  print_entry(entry);
  printf(": given");
  for (int i = 0; i < call->count; i++) {
    printf(" 0x%" PRIx64, call->bits[i]);
  }
  printf(", got 0x%" PRIx64 " for 0x%" PRIx64 "\n", got, wanted);
}

static uint64_t arguments[MOST_ROWS][ROW_WORDS];
static uint64_t buffer[HEADER_WORDS + (MOST_ROWS * ROW_WORDS)];

static uint64_t mix(uint64_t digest, uint64_t bits) {
  digest = (digest ^ bits) * UINT64_C(7450580596923828125);
  return digest ^ digest >> 29;
}

/* Runs the function on its inputs, which depend on its name alone, and returns their number. */
static size_t run(const struct entry *entry, uint64_t number, bool thorough) {
  struct call call = call_of(entry);
  struct rows rows = {arguments, 0};
  uint64_t seed = 1;
  for (const char *letter = entry->function; *letter; letter++) {
    seed = mix(seed, (uint64_t)*letter);
  }
  seed_inputs(seed);
  add_edges(&rows, &call);
  if (thorough) {
    add_every_value(&rows, &call);
  }
  add_random(&rows, &call, thorough ? 8192 : 512);

  buffer[HEADER_FUNCTION] = number;
  buffer[HEADER_ROWS] = rows.count;
  memcpy(buffer + HEADER_WORDS, arguments, rows.count * sizeof *arguments);
  device_run("values", false, buffer, HEADER_WORDS + rows.count * ROW_WORDS);
  return rows.count;
}

bool check_values(const struct entry *entry, uint64_t number, bool thorough) {
  struct call call = call_of(entry);
  const size_t count = run(entry, number, thorough);
  int failures = 0;
  for (size_t row = 0; row < count && failures < 3; row++) {
    memcpy(call.bits, arguments[row], sizeof call.bits);
    const uint64_t got = canonical_result(&call, buffer[HEADER_WORDS + row * ROW_WORDS]);
    const uint64_t wanted = canonical_result(&call, expected_result(&call));
    if (got != wanted) {
      report(entry, &call, got, wanted);
      failures++;
    }
  }
  return failures == 0;
}

bool print_digest(const struct entry *entry, uint64_t number, bool thorough) {
  const struct call call = call_of(entry);
  const size_t count = run(entry, number, thorough);
  uint64_t digest = count;
  for (size_t row = 0; row < count; row++) {
    digest = mix(digest, canonical_result(&call, buffer[HEADER_WORDS + row * ROW_WORDS]));
  }
  printf("%016" PRIx64 " ", digest);
  print_entry(entry);
  printf("\n");
  return true;
}
