/* Atomics: alone on edge values, then contended. Either way, each cell's history must fit a serial
 * order, and every byte outside the cells must stay as it was. */
#include "../../examples/launch/support.h"
#include "../kernels/protocol.h"
#include "device.h"
#include "history.h"
#include "inputs.h"
#include "judges.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_ROWS = 1 << 14, MOST_CELL_WORDS = 1 << 13 };

/* `rows` and `group_words` are for each group. With no words of their own, groups share `words`. */
struct job {
  const struct function *function;
  struct call call;
  size_t place;
  bool in_shared;
  size_t groups, rows, group_words, words;
  uint64_t row[MOST_ROWS][ROW_WORDS];
  uint64_t cells[MOST_CELL_WORDS];
};

static size_t cell_bytes(const struct job *job) {
  return (size_t)job->call.result->width / 8;
}

static uint64_t read_cell(const struct job *job, const uint64_t *cells, size_t offset) {
  return cells[offset / 8] >> (offset % 8 * 8) & low_bits(job->call.result->width);
}

static void write_cell(const struct job *job, uint64_t *cells, size_t offset, uint64_t bits) {
  cells[offset / 8] ^= (read_cell(job, cells, offset) ^ bits) << (offset % 8 * 8);
}

static size_t offset_of(const struct job *job, size_t row) {
  return row / job->rows * job->group_words * 8 + job->row[row][ATOMIC_OFFSET];
}

static void start_job(
    struct job *job, size_t groups, size_t rows, size_t words, bool shared_by_groups) {
  job->groups = groups;
  job->rows = rows;
  job->group_words = shared_by_groups ? 0 : words;
  job->words = shared_by_groups ? words : groups * words;
  for (size_t i = 0; i < job->words; i++) {
    job->cells[i] = random_bits();
  }
}

/* A relaxed order or a random one, with any scope that covers the threads which meet. */
static uint64_t random_mode(bool relaxed, bool across_blocks) {
  static const uint64_t orders[] = {0, 2, 3, 4, 5};
  const uint64_t scope = across_blocks ? AT_DEVICE + random_below(2) : random_below(3);
  return (relaxed ? 0 : orders[random_below(5)]) | scope << MODE_SCOPE_SHIFT;
}

static bool is_subnormal(const struct type *type, uint64_t bits) {
  return (bits & infinity_bits(type)) == 0 && (bits & (sign_bit(type) - 1)) != 0;
}

static bool may_flush(const struct call *call) {
  const struct type *type = call->result;
  return device.flushes_in_atomic_add && call->reference->flags & MAY_FLUSH &&
      type->exponent_bits && type->width == 32 &&
      (is_subnormal(type, call->bits[0]) || is_subnormal(type, call->bits[1]) ||
          is_subnormal(type, expected_result(call)));
}

/* A word for each row: special values in every combination, then random ones. */
static void plan_alone(struct job *job, bool thorough) {
  struct call *call = &job->call;
  const struct type *type = call->result;
  uint64_t specials[MOST_EDGES];
  const size_t count = special_values(type, specials);
  start_job(job, thorough ? 3 : 1, thorough ? MOST_SHARED_WORDS : 128,
      thorough ? MOST_SHARED_WORDS : 128, false);
  for (size_t row = 0; row < job->groups * job->rows; row++) {
    const size_t pair = thorough ? row : random_below(2 * count * count);
    for (int i = 0; i < 2; i++) {
      call->bits[i] =
          pair < count * count ? specials[i ? pair / count : pair % count] : random_value(type);
      call->bits[i] = device.quiets_nans ? quieted(type, call->bits[i]) : call->bits[i];
    }
    const uint64_t misses[] = {0, 0, 1, sign_bit(type)};
    const uint64_t expected = call->bits[0] ^ misses[random_below(4)];
    job->row[row][ATOMIC_VALUE] = call->bits[1];
    job->row[row][ATOMIC_EXPECTED] = device.quiets_nans ? quieted(type, expected) : expected;
    job->row[row][ATOMIC_OFFSET] =
        row % job->rows * 8 + random_below(8 / cell_bytes(job)) * cell_bytes(job);
    job->row[row][ATOMIC_MODE] = random_mode(false, false) | (may_flush(call) ? MODE_SKIP : 0);
    write_cell(job, job->cells, offset_of(job, row), call->bits[0]);
  }
}

/* A value that keeps the cell changing for as long as possible. `progress` goes from -1 to 1. */
static uint64_t busy_operand(
    const struct type *type, const struct reference *reference, double progress) {
  if (type->lane) {
    return busy_operand(type->lane, reference, progress) << type->lane->width |
        busy_operand(type->lane, reference, progress);
  }
  NUMBER(number);
  const double noise = (double)random_below(2001) / 1000 - 1;
  if (reference->flags & ZEROS_TIE) {
    if (type->exponent_bits && random_below(16) == 0) {
      return (random_bits() & sign_bit(type)) |
          quieted(type, infinity_bits(type) + 1 + random_below(4));
    }
    const double trend = reference->parameter * progress + noise / 64;
    mpfr_set_d(number, type->is_signed ? trend : trend + 1, MPFR_RNDN);
    mpfr_mul_2si(number, number, type->exponent_bits ? 10 : type->width - 1, MPFR_RNDN);
  } else if (reference->flags & KEEPS_PAYLOAD || type->exponent_bits) {
    mpfr_set_si(number, (long)(noise * 4), MPFR_RNDN); /* few values, so that swaps succeed */
  } else {
    return random_value(type);
  }
  return encode(type, number, MPFR_RNDN);
}

/* Many rows on `cells` neighbouring cells. Some rows are skipped, so that warps diverge. */
static void plan_contended(struct job *job, size_t cells) {
  const struct type *type = job->call.result;
  const struct reference *reference = job->call.reference;
  const bool across_blocks = !job->in_shared && job->function->scope != AT_BLOCK;
  const size_t groups = device.blocks < 32 ? device.blocks : 32;
  const size_t rows = (groups > 4 ? MOST_ROWS : 2048) / groups;
  start_job(job, groups, rows, cells * cell_bytes(job) / 8 + 1, across_blocks);
  for (size_t row = 0; row < groups * rows; row++) {
    const double progress = 2 * (double)(row % rows) / (double)rows - 1;
    const size_t phase = row % rows / 32 % 4;
    const bool skipped = phase == 1 ? random_below(2) : phase == 2 && random_below(8);
    job->row[row][ATOMIC_VALUE] = busy_operand(type, reference, progress);
    job->row[row][ATOMIC_EXPECTED] = busy_operand(type, reference, progress);
    job->row[row][ATOMIC_OFFSET] = random_below(cells) * cell_bytes(job);
    const uint64_t mode =
        phase == 3 ? random_mode(false, across_blocks) : AT_DEVICE << MODE_SCOPE_SHIFT;
    job->row[row][ATOMIC_MODE] = mode | (skipped ? MODE_SKIP : 0);
    uint64_t first = busy_operand(type, reference, -1);
    if (reference->flags & ZEROS_TIE && type->exponent_bits && random_below(4)) {
      first = (random_bits() & sign_bit(type)) | (sign_bit(type) - 1);
    }
    write_cell(job, job->cells, offset_of(job, row), first);
  }
}

static struct step step_of(struct job *job, size_t row, uint64_t returned) {
  struct call *call = &job->call;
  call->bits[0] = returned & low_bits(call->result->width);
  call->bits[1] = job->row[row][ATOMIC_VALUE];
  call->bits[2] = job->row[row][ATOMIC_EXPECTED];
  return (struct step){
      canonical_result(call, returned), canonical_result(call, expected_result(call))};
}

static bool verify(struct job *job, const uint64_t *answered_rows, uint64_t *cells) {
  static struct step steps[MOST_ROWS];
  static size_t earlier_row[MOST_ROWS];
  static size_t latest_row[MOST_CELL_WORDS * 8];
  memset(latest_row, 0xff, job->words * 8 * sizeof *latest_row);
  for (size_t row = 0; row < job->groups * job->rows; row++) {
    if (!(job->row[row][ATOMIC_MODE] & MODE_SKIP)) {
      earlier_row[row] = latest_row[offset_of(job, row)];
      latest_row[offset_of(job, row)] = row;
    }
  }
  const char *fault = NULL;
  for (size_t offset = 0; offset < job->words * 8 && !fault; offset += cell_bytes(job)) {
    size_t count = 0;
    for (size_t row = latest_row[offset]; row != SIZE_MAX; row = earlier_row[row]) {
      steps[count++] = step_of(job, row, answered_rows[row * ROW_WORDS + ATOMIC_VALUE]);
    }
    const uint64_t first = read_cell(job, job->cells, offset);
    const uint64_t last = read_cell(job, cells, offset);
    if (count) {
      fault = history_fault(
          steps, count, canonical_result(&job->call, first), canonical_result(&job->call, last));
    } else if (first != last) {
      fault = "a neighbour changed";
    }
    if (fault) {
      print_function(stderr, job->function);
      fprintf(stderr,
          ": %s in %s memory, by a %s pointer: from 0x%" PRIx64 " to 0x%" PRIx64
          " in %zu steps, one with 0x%" PRIx64 " returning 0x%" PRIx64 "\n",
          fault, job->in_shared ? "shared" : "global",
          job->place < PLACE_GLOBAL ? "generic" : "named", first, last, count, job->call.bits[1],
          job->call.bits[0]);
    }
  }
  return !fault;
}

static bool run(struct job *job) {
  static uint64_t buffer[HEADER_WORDS + (MOST_ROWS * ROW_WORDS) + MOST_CELL_WORDS];
  const size_t row_words = job->groups * job->rows * ROW_WORDS;
  uint64_t *cells = buffer + HEADER_WORDS + row_words;
  buffer[HEADER_FUNCTION] = job->function->number;
  buffer[HEADER_ROWS] = job->rows;
  buffer[HEADER_GROUPS] = job->groups;
  buffer[HEADER_GROUP_WORDS] = job->group_words;
  buffer[HEADER_PLACE] = job->place;
  memcpy(buffer + HEADER_WORDS, job->row, row_words * sizeof *buffer);
  memcpy(cells, job->cells, job->words * sizeof *buffer);
  device_run("atomics", false, buffer, HEADER_WORDS + row_words + job->words);
  return verify(job, buffer + HEADER_WORDS, cells);
}

bool check_atomic(const struct function *function) {
  static const size_t cell_counts[] = {1, 3, 64};
  static struct job job;
  job.function = function;
  job.call = call_of(function);
  seed_inputs(hash_of(hash_of_meaning(function), function->name));
  const size_t first_count = random_below(3);
  bool right = true;
  /* The default and explicit forms go everywhere. The others only name another scope. */
  const bool everywhere =
      options.contended && (function->scope == AT_DEVICE || function->scope == AT_ANY);
  for (size_t turn = 0; turn < (everywhere ? PLACES : 1) && right; turn++) {
    const size_t place = (turn + random_below(everywhere ? 1 : PLACES)) % PLACES;
    job.place = place;
    job.in_shared = place == PLACE_SHARED || place == PLACE_GENERIC_SHARED;
    plan_alone(&job, everywhere && place < PLACE_GLOBAL);
    right = run(&job);
    /* Float min and max combine the lanes that share a cell, so they meet every count. */
    const bool combines = job.call.reference->flags & ZEROS_TIE && job.call.result->exponent_bits;
    for (size_t round = 0; options.contended && right && round < (combines ? 3 : 1); round++) {
      plan_contended(&job, cell_counts[(place + first_count + round) % 3]);
      right = run(&job);
    }
  }
  return right;
}
