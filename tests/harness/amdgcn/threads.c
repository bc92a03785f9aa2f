/* The amdgcn intrinsics that concern a thread's place and its wave, for IR that is run on the host.
 * Each lane is a thread, and -DLANES gives the wave's size. Lanes that have not left the kernel
 * must all make the same calls, so this models a wave with idle lanes, but none that diverges. */
#include "../../../examples/launch/host.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifndef LANES
#define LANES 64
#endif

static uint32_t along(unsigned number, const unsigned *shape, int axis) {
  for (int before = 0; before < axis; before++) {
    number /= shape[before];
  }
  return number % shape[axis];
}

#define AXIS(name, axis) \
  uint32_t amdgcn_workitem_id_##name(void) { \
    return along(host_place()->thread, host_place()->block_shape, axis); \
  } \
  uint32_t amdgcn_workgroup_id_##name(void) { \
    return along(host_place()->block, host_place()->grid_shape, axis); \
  }
AXIS(x, 0)
AXIS(y, 1)
AXIS(z, 2)

/* The start of the implicit kernel arguments, as code object version 5 lays them out. */
const void *amdgcn_implicitarg_ptr(void) {
  static _Thread_local struct {
    uint32_t blocks[3];
    uint16_t threads[3], remainder[3];
  } arguments;
  for (int axis = 0; axis < 3; axis++) {
    arguments.blocks[axis] = host_place()->grid_shape[axis];
    arguments.threads[axis] = (uint16_t)host_place()->block_shape[axis];
  }
  return &arguments;
}

void amdgcn_s_barrier(void) {
  host_barrier();
}

struct meeting {
  uint64_t lanes;
  uint32_t values[LANES];
};

/* `last` is the meeting that is complete, while the quicker lanes gather in `next`. */
static struct wave {
  uint64_t left, number;
  struct meeting next, last;
} waves[1024 / LANES];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t completed = PTHREAD_COND_INITIALIZER;

static unsigned own_lane(void) {
  return host_place()->thread % LANES;
}

static void complete_if_all_came(struct wave *wave) {
  const unsigned from_first = host_place()->threads - (host_place()->thread - own_lane());
  const int lanes = from_first < LANES ? (int)from_first : LANES;
  if (__builtin_popcountll(wave->left | wave->next.lanes) == lanes) {
    wave->left = wave->next.lanes ? wave->left : 0;
    wave->last = wave->next;
    memset(&wave->next, 0, sizeof wave->next);
    wave->number++;
    pthread_cond_broadcast(&completed);
  }
}

static void leave(void) {
  struct wave *wave = &waves[host_place()->thread / LANES];
  pthread_mutex_lock(&lock);
  wave->left |= UINT64_C(1) << own_lane();
  complete_if_all_came(wave);
  pthread_mutex_unlock(&lock);
}

__attribute__((constructor)) static void watch_lanes_leave(void) {
  host_after_kernel = leave;
}

static struct meeting meet(uint32_t value) {
  struct wave *wave = &waves[host_place()->thread / LANES];
  pthread_mutex_lock(&lock);
  const uint64_t number = wave->number;
  wave->next.values[own_lane()] = value;
  wave->next.lanes |= UINT64_C(1) << own_lane();
  complete_if_all_came(wave);
  while (wave->number == number) {
    pthread_cond_wait(&completed, &lock);
  }
  const struct meeting meeting = wave->last;
  pthread_mutex_unlock(&lock);
  return meeting;
}

uint32_t amdgcn_wavefrontsize(void) {
  return LANES;
}

uint32_t amdgcn_mbcnt_lo(uint32_t bits, uint32_t sum) {
  return sum + (uint32_t)__builtin_popcountll(bits & ((UINT64_C(1) << own_lane()) - 1));
}

uint32_t amdgcn_mbcnt_hi(uint32_t bits, uint32_t sum) {
  return sum +
      (uint32_t)__builtin_popcountll((uint64_t)bits << 32 & ((UINT64_C(1) << own_lane()) - 1));
}

/* The IR's i1 arrives with its upper bits unset. */
uint64_t amdgcn_ballot_i64(uint8_t vote) {
  const struct meeting meeting = meet(vote & 1);
  uint64_t ballot = 0;
  for (int lane = 0; lane < LANES; lane++) {
    ballot |= (uint64_t)meeting.values[lane] << lane;
  }
  return ballot;
}

uint32_t amdgcn_ballot_i32(uint8_t vote) {
  return (uint32_t)amdgcn_ballot_i64(vote);
}

uint32_t amdgcn_ds_bpermute(uint32_t address, uint32_t value) {
  return meet(value).values[address / 4 % LANES];
}

/* The controls that choose within four lanes, and those that mirror 16 and 8, with every row on. */
uint32_t amdgcn_update_dpp_i32(uint32_t old, uint32_t value, uint32_t control) {
  const unsigned lane = own_lane();
  const struct meeting meeting = meet(value);
  if (control < 0x100) {
    return meeting.values[lane / 4 * 4 + (control >> 2 * (lane % 4) & 3)];
  }
  const unsigned span = control == 0x140 ? 16 : 8;
  return control == 0x140 || control == 0x141
      ? meeting.values[lane / span * span + span - 1 - lane % span]
      : old;
}

/* On gfx10 and gfx11, in a wave of 64. */
uint32_t amdgcn_ds_bpermute_in_half(uint32_t address, uint32_t value) {
  return meet(value).values[(own_lane() & 32) | address / 4 % 32];
}

uint32_t amdgcn_readlane_i32(uint32_t value, uint32_t lane) {
  return meet(value).values[lane % LANES];
}

void amdgcn_wave_barrier(void) {
  meet(0);
}

void amdgcn_s_sleep(uint32_t naps) {
  (void)naps;
}

bool amdgcn_is_shared(const void *address) {
  (void)address;
  return false;
}

bool amdgcn_is_private(const void *address) {
  return amdgcn_is_shared(address);
}
