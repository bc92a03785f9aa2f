/* Compares two libraries at subnormals and special values. One run prints its results, and a second
 * reads those and says in what ways its own differ. */
#include "../../examples/launch/support.h"
#include "../kernels/protocol.h"
#include "device.h"
#include "judges.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_VALUES = 72, MOST_ROWS = MOST_VALUES * MOST_VALUES };
enum kind { ZERO, SUBNORMAL, NORMAL, INFINITE, NOT_A_NUMBER, INTEGER, KINDS };

static const char *const KIND_NAMES[KINDS] = {
    "zero", "subnormal", "normal", "infinity", "NaN", "integer"};

/* In the order of their worth, since a function of many arguments gets only the first. */
static size_t values_of(const struct function *function, int place, uint64_t values[MOST_VALUES]) {
  const struct type *type = function->argument[place];
  size_t count = 0;
  if (!type->exponent_bits) {
    static const int integers[] = {1, 2, 3, 0, -1, -2, -3, 20, -20, 140, -140, 1050, -1050};
    const size_t all = sizeof integers / sizeof *integers;
    const bool is_length = strstr(function->name, "norm") != NULL;
    for (; count < (is_length ? 3 : all); count++) {
      values[count] = (uint64_t)integers[count] & low_bits(type->width);
    }
    return count;
  }
  const uint64_t least_normal = UINT64_C(1) << fraction_bits(type);
  const uint64_t special[] = {0, least_normal / 117, bits_of(type, 1), infinity_bits(type),
      infinity_bits(type) | least_normal / 2, least_normal, infinity_bits(type) - 1, 1,
      least_normal - 1, least_normal + 1};
  /* From 9.5 on, each gives some function a subnormal result. */
  static const double ordinary[] = {0.5, 2, 3, 2.5, 0.01, 100, 1e-40, 1e-20, 1e20, 9.5, 13.5, 27,
      36.5, 38, 40, 88, 95, 140, 175.5, 315, 720, 1050};
  const size_t specials = sizeof special / sizeof *special;
  for (size_t i = 0; i < specials + (sizeof ordinary / sizeof *ordinary); i++) {
    const uint64_t bits = i < specials ? special[i] : bits_of(type, ordinary[i - specials]);
    values[count++] = bits;
    values[count++] = bits | sign_bit(type);
  }
  return count;
}

static size_t fill_rows(const struct function *function, uint64_t (*rows)[MOST_ARGUMENTS]) {
  static const size_t most[MOST_ARGUMENTS + 1] = {1, MOST_VALUES, MOST_VALUES, 16, 8, 5, 4};
  size_t count = 1;
  memset(rows[0], 0, sizeof rows[0]);
  for (int place = 0; place < function->arguments; place++) {
    uint64_t values[MOST_VALUES];
    size_t taken = values_of(function, place, values);
    taken = taken < most[function->arguments] ? taken : most[function->arguments];
    for (size_t row = count * taken; row-- > 0;) {
      memmove(rows[row], rows[row % count], sizeof rows[row]);
      rows[row][place] = values[row / count];
    }
    count *= taken;
  }
  return count;
}

static enum kind kind_of(const struct type *type, uint64_t bits) {
  const uint64_t magnitude = bits & (sign_bit(type) - 1);
  return !type->exponent_bits            ? INTEGER
      : magnitude > infinity_bits(type)  ? NOT_A_NUMBER
      : magnitude == infinity_bits(type) ? INFINITE
      : magnitude >> fraction_bits(type) ? NORMAL
      : magnitude                        ? SUBNORMAL
                                         : ZERO;
}

/* Loose enough for any two approximations, but a flushed or a wrong special value is far off. */
static bool are_alike(const struct type *type, uint64_t ours, uint64_t theirs) {
  if (!type->exponent_bits || is_nan(type, ours) || is_nan(type, theirs)) {
    return without_payload(type, ours) == without_payload(type, theirs);
  }
  const uint64_t apart = ours > theirs ? ours - theirs : theirs - ours;
  const bool is_normal = kind_of(type, ours) == NORMAL && kind_of(type, theirs) == NORMAL;
  const bool has_infinity = kind_of(type, ours) == INFINITE || kind_of(type, theirs) == INFINITE;
  const uint64_t places = is_normal ? UINT64_C(4) << fraction_bits(type) / 3 : 8;
  return apart <= (has_infinity ? 0 : places);
}

struct difference {
  size_t count, row;
  uint64_t ours, theirs;
};

static void print_difference(const struct function *function, const struct type *type,
    const uint64_t *arguments, struct difference found) {
  printf("%.*s: %s for %s; %zu, such as %.9Lg for %.9Lg at", (int)strcspn(function->name, "("),
      function->name, KIND_NAMES[kind_of(type, found.ours)],
      KIND_NAMES[kind_of(type, found.theirs)], found.count, value_of(type, found.ours),
      value_of(type, found.theirs));
  for (int place = 0; place < function->arguments; place++) {
    printf(" %.9Lg", value_of(function->argument[place], arguments[place]));
  }
  printf("\n");
}

void compare_edges(const struct function *function, FILE *peer) {
  static uint64_t buffer[HEADER_WORDS + (MOST_ROWS * MOST_ARGUMENTS)];
  static uint64_t given[MOST_ROWS][MOST_ARGUMENTS];
  uint64_t (*rows)[MOST_ARGUMENTS] = (void *)(buffer + HEADER_WORDS);
  const size_t count = fill_rows(function, given);
  memcpy(rows, given, count * sizeof *given);
  device_run_rows(function->number, buffer, count, MOST_ARGUMENTS);
  for (int place = 0; place < function->results; place++) {
    const struct type *type = function->result[place];
    struct difference found[KINDS * KINDS] = {{0}};
    for (size_t row = 0; row < count; row++) {
      const uint64_t ours = rows[row][place] & low_bits(type->width);
      char line[32];
      if (!peer) {
        printf("%" PRIx64 "\n", ours);
        continue;
      }
      if (!fgets(line, sizeof line, peer)) {
        fail(1, "the peer's results end before %s", function->name);
      }
      const uint64_t theirs = strtoull(line, NULL, 16);
      struct difference *same = &found[(kind_of(type, ours) * KINDS) + kind_of(type, theirs)];
      if (!are_alike(type, ours, theirs) && same->count++ == 0) {
        *same = (struct difference){1, row, ours, theirs};
      }
    }
    for (int way = 0; way < KINDS * KINDS; way++) {
      if (found[way].count) {
        print_difference(function, type, given[found[way].row], found[way]);
      }
    }
  }
}
