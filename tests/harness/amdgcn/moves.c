/* The instructions that move a word between lanes, as AMD's ISA manuals define them. */
#include "waves.h"

#include "../../../examples/launch/support.h"

#include <stdbool.h>

enum { NO_LANE = -1 };

uint32_t amdgcn_ds_bpermute(uint32_t address, uint32_t value) {
  return meet(value).values[address / 4 % LANES];
}

/* On gfx10 and gfx11, in a wave of 64. */
uint32_t amdgcn_ds_bpermute_in_half(uint32_t address, uint32_t value) {
  return meet(value).values[(own_lane() & 32) | address / 4 % 32];
}

uint32_t amdgcn_readlane_i32(uint32_t value, uint32_t lane) {
  return meet(value).values[lane % LANES];
}

/* The optimizer joins two reads of one lane into a read of 64 bits. */
uint64_t amdgcn_readlane_i64(uint64_t value, uint32_t lane) {
  const uint64_t low = amdgcn_readlane_i32((uint32_t)value, lane);
  return (uint64_t)amdgcn_readlane_i32((uint32_t)(value >> 32), lane) << 32 | low;
}

static int in_row(int lane, int place) {
  return place >= 0 && place < 16 ? lane / 16 * 16 + place : NO_LANE;
}

static int dpp_source(int lane, int control) {
  const int count = control % 16;
  if (control < 0x100) { /* quad_perm */
    return lane / 4 * 4 + (control >> 2 * (lane % 4) & 3);
  }
  switch (control < 0x130 || control >= 0x150 ? control - count : control) {
  case 0x100: /* row_shl */
    return in_row(lane, lane % 16 + count);
  case 0x110: /* row_shr */
    return in_row(lane, lane % 16 - count);
  case 0x120: /* row_ror */
    return in_row(lane, (lane + 16 - count) % 16);
  case 0x130: /* wave_shl */
    return lane + 1 < LANES ? lane + 1 : NO_LANE;
  case 0x138: /* wave_shr */
    return lane - 1;
  case 0x140: /* row_mirror */
    return lane ^ 15;
  case 0x141: /* row_half_mirror */
    return lane ^ 7;
  case 0x160: /* row_xmask */
    return lane ^ count;
  default:
    fail(1, "the model of DPP lacks this control");
  }
}

/* An i1 arrives with its upper bits undefined. */
uint32_t amdgcn_update_dpp_i32(uint32_t old, uint32_t value, uint32_t control, uint32_t rows,
    uint32_t banks, uint8_t gives_zero) {
  const unsigned lane = own_lane();
  const struct meeting meeting = meet(value);
  const int source = dpp_source((int)lane, (int)control);
  if (!(rows >> lane / 16 & banks >> lane % 16 / 4 & 1)) {
    return old;
  }
  if (source != NO_LANE && meeting.lanes >> source & 1) {
    return meeting.values[source];
  }
  return gives_zero & 1 ? 0 : old;
}

/* The mode that rotates, and the one that masks bits. */
uint32_t amdgcn_ds_swizzle(uint32_t value, uint32_t pattern) {
  const unsigned lane = own_lane();
  const unsigned low = pattern % 32;
  const unsigned middle = pattern / 32 % 32;
  unsigned source = ((lane & low) | middle) ^ pattern / 1024;
  if (pattern >> 12 == 0xc) {
    source = (lane & low) | ((pattern & 1024 ? lane - middle : lane + middle) & ~low);
  } else if (pattern >> 15) {
    fail(1, "the model of ds_swizzle lacks this mode");
  }
  return meet(value).values[(lane & 32) | source % 32];
}

#define PERMUTE(name, row) \
  uint32_t name(uint32_t old, uint32_t value, uint32_t low, uint32_t high, uint8_t reads_idle, \
      uint8_t gives_zero) { \
    const unsigned lane = own_lane(); \
    const unsigned place = (lane & 8 ? high : low) >> lane % 8 * 4 & 15; \
    const unsigned source = (lane / 16 ^ (row)) * 16 + place; \
    const struct meeting meeting = meet(value); \
    const bool writes = (meeting.lanes >> source | reads_idle | gives_zero) & 1; \
    return writes ? meeting.values[source] : old; \
  }
PERMUTE(amdgcn_permlane16_i32, 0)
PERMUTE(amdgcn_permlanex16_i32, 1)
