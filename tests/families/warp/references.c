#include "../../checker/warp_reference.h"

#include "../../../examples/launch/support.h"
#include "../../kernels/protocol.h"

#include <string.h>

#define IS(word) (strcmp(name, word) == 0)

/* By groups and places in them, as CUDA's programming guide describes it. */
static unsigned shuffle_source(const char *name, const struct warp *warp, unsigned lane) {
  const long width = (long)(warp->width[lane] < warp->lanes ? warp->width[lane] : warp->lanes);
  const long operand = (long)(warp->operand[lane] % (warp->lanes > 32 ? 64 : 32));
  const long group = lane / width;
  const long source = IS("idx") ? group * width + operand % width
      : IS("up")                ? lane - operand
      : IS("down")              ? lane + operand
                                : lane ^ operand;
  const bool allowed =
      source >= 0 && (IS("xor") ? source / width <= group : source / width == group);
  return allowed ? (unsigned)source : lane;
}

static int64_t as_number(const struct warp *warp, uint64_t bits) {
  return warp->type->is_signed ? (int32_t)bits : (int64_t)bits;
}

static uint64_t combine(const char *name, const struct warp *warp, uint64_t a, uint64_t b) {
  if (IS("min") || IS("max")) {
    return (as_number(warp, a) < as_number(warp, b)) == IS("min") ? a : b;
  }
  return IS("add") ? a + b : IS("and") ? a & b : IS("or") ? a | b : a ^ b;
}

bool expected_in_warp(const char *name, const struct warp *warp, unsigned lane, uint64_t *result) {
  const uint64_t members = warp->members[lane];
  const uint64_t value = warp->value[lane];
  if (IS("idx") || IS("up") || IS("down") || IS("xor")) {
    const unsigned source = shuffle_source(name, warp, lane);
    *result = warp->value[source];
    return members >> source & 1;
  }
  uint64_t yes = 0;
  uint64_t same = 0;
  uint64_t total = value;
  for (unsigned other = 0; other < warp->lanes; other++) {
    if (members >> other & 1) {
      yes |= (uint64_t)(warp->value[other] != 0) << other;
      same |= (uint64_t)(warp->value[other] == value) << other;
      total = other == lane ? total : combine(name, warp, total, warp->value[other]);
    }
  }
  const uint64_t lower = low_bits((int)lane);
  const struct {
    const char *names;
    uint64_t result;
  } answers[] = {
      {" size ", warp->lanes},
      {" lane ", lane},
      {" active ", warp->active},
      {" below ", warp->active & lower},
      {" own ", lower + 1},
      {" above ", warp->active & ~low_bits((int)lane + 1)},
      {" count_lo ", warp->operand[lane] + (uint64_t)__builtin_popcountll(value & lower)},
      {" count_hi ", warp->operand[lane] + (uint64_t)__builtin_popcountll(value << 32 & lower)},
      {" ballot ", yes},
      {" all ", yes == members},
      {" any ", yes != 0},
      {" alike ", yes == members || yes == 0},
      {" match_any ", same},
      {" match_all ", same == members ? members ^ THIRD_OUTPUT : FOURTH_OUTPUT},
      {" add min max and or parity ", total},
  };
  char word[32];
  snprintf(word, sizeof word, " %s ", name);
  for (size_t i = 0; i < sizeof answers / sizeof *answers; i++) {
    if (strstr(answers[i].names, word)) {
      *result = answers[i].result;
      return true;
    }
  }
  fail(1, "the checker has no warp reference %s", name);
}
