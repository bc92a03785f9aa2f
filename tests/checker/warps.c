/* Functions across a warp: whole, with idle lanes, and split into two groups with their own masks.
 */
#include "../../examples/launch/support.h"
#include "../kernels/protocol.h"
#include "device.h"
#include "inputs.h"
#include "judges.h"
#include "warp_reference.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_ROWS = 1 << 14 };
enum scenario { WHOLE, SOME_IDLE, TWO_GROUPS, SCENARIOS };

/* `mask` is null for a function without one. */
static void fill_warp(
    struct warp *warp, size_t number, const struct type *mask, uint64_t (*rows)[ROW_WORDS]) {
  const enum scenario scenario = number % SCENARIOS;
  const uint64_t every = low_bits((int)warp->lanes);
  warp->active = scenario == WHOLE ? every : (random_bits() | random_bits() | 1) & every;
  const bool names_each = mask && (unsigned)mask->width >= warp->lanes;
  const uint64_t first_group = scenario == TWO_GROUPS && names_each ? random_bits() : 0;
  /* All the same, then of a few kinds, then all different. */
  const uint64_t kinds[] = {
      random_below(2) ? random_value(warp->type) : 0, 0, sign_bit(warp->type)};
  const size_t variety = (number + number / SCENARIOS) % 3;
  const uint64_t full = random_below(2) ? UINT64_MAX : UINT32_MAX;
  for (unsigned lane = 0; lane < warp->lanes; lane++) {
    warp->members[lane] = warp->active & (first_group >> lane & 1 ? first_group : ~first_group);
    warp->value[lane] = variety == 2 ? random_value(warp->type) : kinds[variety * random_below(3)];
    warp->value[lane] =
        device.quiets_nans ? quieted(warp->type, warp->value[lane]) : warp->value[lane];
    warp->operand[lane] = (uint32_t)(random_below(4) ? random_below(warp->lanes) : random_bits());
    warp->width[lane] = random_below(2) ? 64 : UINT64_C(1) << random_below(6);
    const uint64_t words[] = {scenario == WHOLE ? full : warp->members[lane], warp->value[lane],
        warp->operand[lane], warp->width[lane], 0};
    memcpy(rows[lane], words + !mask, sizeof rows[lane]);
    if (!(warp->active >> lane & 1)) {
      rows[lane][3] = IDLE_LANE;
    }
  }
}

bool check_warp(const struct function *function) {
  static uint64_t buffer[HEADER_WORDS + (MOST_ROWS * ROW_WORDS)];
  static struct warp warps[MOST_ROWS / 8];
  uint64_t (*rows)[ROW_WORDS] = (void *)(buffer + HEADER_WORDS);
  char name[32];
  snprintf(name, sizeof name, "%s", function->reference_name);
  char *suffix = strstr(name, "_sync");
  const struct type *mask = suffix ? function->argument[0] : NULL;
  const struct type *value_type = function->argument[suffix != NULL];
  *(suffix ? suffix : name + strlen(name)) = '\0';

  seed_inputs(hash_of(hash_of_meaning(function), function->name));
  const size_t count = (size_t)device.blocks * device.threads / device.lanes;
  for (size_t i = 0; i < count; i++) {
    warps[i].lanes = device.lanes;
    warps[i].type = value_type ? value_type : type_named("u32");
    fill_warp(&warps[i], i, mask, rows + i * device.lanes);
  }
  device_run_rows(function->number, buffer, count * device.lanes, ROW_WORDS);

  const uint64_t significant = low_bits(function->result[0]->width);
  for (size_t row = 0; row < count * device.lanes; row++) {
    const struct warp *warp = &warps[row / device.lanes];
    const unsigned lane = row % device.lanes;
    uint64_t wanted = 0;
    if (warp->active >> lane & 1 && expected_in_warp(name, warp, lane, &wanted) &&
        (rows[row][0] ^ wanted) & significant) {
      print_function(stderr, function);
      fprintf(stderr, ": in lane %u of 0x%" PRIx64 ", got 0x%" PRIx64 " for 0x%" PRIx64 "\n", lane,
          warp->members[lane], rows[row][0], wanted);
      return false;
    }
  }
  return true;
}
