/* A wave, for amdgcn IR that is run on the host. Each lane is a thread. Lanes meet if they are at
 * one call in the same round of each loop. Those that are furthest behind go first, so lanes that
 * parted come together as soon as they can. */
#include "waves.h"

#include "../../../examples/launch/host.h"
#include "../../../examples/launch/support.h"

#include <pthread.h>
#include <stdint.h>
#include <string.h>

enum { MOST_DEPTH = 64 };

/* A step is a loop or a call that the lane is in, by its place in its function, and its round. */
static struct lane {
  uint64_t steps[MOST_DEPTH];
  unsigned depth;
  uint32_t value;
  struct meeting meeting;
} lanes[MOST_THREADS];

static struct wave {
  uint64_t left, waiting;
  pthread_cond_t dismissed;
} waves[MOST_THREADS / LANES];

static struct {
  unsigned left, waiting, number;
} block;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t barrier_opened = PTHREAD_COND_INITIALIZER;

/* lockstep.py puts calls of these two into the IR. */
unsigned lockstep_depth(void) {
  return lanes[host_place()->thread].depth;
}

void lockstep_at(unsigned base, unsigned loops, unsigned place) {
  struct lane *lane = &lanes[host_place()->thread];
  const unsigned depth = base + loops;
  if (depth >= MOST_DEPTH) {
    fail(1, "calls and loops nest too deeply for the model of a wave");
  }
  const int is_again = depth < lane->depth && lane->steps[depth] >> 32 == place;
  lane->steps[depth] = is_again ? lane->steps[depth] + 1 : (uint64_t)place << 32;
  lane->depth = depth + 1;
}

unsigned own_lane(void) {
  return host_place()->thread % LANES;
}

static int compare_places(const struct lane *a, const struct lane *b) {
  for (unsigned i = 0; i < a->depth && i < b->depth; i++) {
    if (a->steps[i] != b->steps[i]) {
      return a->steps[i] < b->steps[i] ? -1 : 1;
    }
  }
  return 0;
}

static void dismiss_if_none_runs(struct wave *wave) {
  const unsigned first = host_place()->thread - own_lane();
  const unsigned count = host_place()->threads - first;
  if (!wave->waiting ||
      __builtin_popcountll(wave->left | wave->waiting) != (count < LANES ? (int)count : LANES)) {
    return;
  }
  struct lane *own = &lanes[first];
  struct meeting meeting = {0};
  for (uint64_t rest = wave->waiting; rest; rest &= rest - 1) {
    const int lane = __builtin_ctzll(rest);
    const int order =
        meeting.lanes ? compare_places(&own[lane], &own[__builtin_ctzll(meeting.lanes)]) : 0;
    if (order < 0) {
      memset(&meeting, 0, sizeof meeting);
    }
    if (order <= 0) {
      meeting.lanes |= UINT64_C(1) << lane;
      meeting.values[lane] = own[lane].value;
    }
  }
  for (uint64_t rest = meeting.lanes; rest; rest &= rest - 1) {
    own[__builtin_ctzll(rest)].meeting = meeting;
  }
  wave->waiting &= ~meeting.lanes;
  pthread_cond_broadcast(&wave->dismissed);
}

struct meeting meet(uint32_t value) {
  struct wave *wave = &waves[host_place()->thread / LANES];
  struct lane *lane = &lanes[host_place()->thread];
  pthread_mutex_lock(&lock);
  lane->value = value;
  wave->waiting |= UINT64_C(1) << own_lane();
  dismiss_if_none_runs(wave);
  while (wave->waiting >> own_lane() & 1) {
    pthread_cond_wait(&wave->dismissed, &lock);
  }
  pthread_mutex_unlock(&lock);
  return lane->meeting;
}

/* A barrier waits for no thread that has ended. */
static void open_barrier_if_all_came(void) {
  if (block.left + block.waiting == host_place()->threads) {
    block.waiting = 0;
    block.number++;
    pthread_cond_broadcast(&barrier_opened);
  }
}

void amdgcn_s_barrier(void) {
  meet(0);
  pthread_mutex_lock(&lock);
  const unsigned number = block.number;
  block.waiting++;
  open_barrier_if_all_came();
  while (block.number == number) {
    pthread_cond_wait(&barrier_opened, &lock);
  }
  pthread_mutex_unlock(&lock);
}

static void leave(void) {
  struct wave *wave = &waves[host_place()->thread / LANES];
  pthread_mutex_lock(&lock);
  lanes[host_place()->thread].depth = 0;
  wave->left |= UINT64_C(1) << own_lane();
  dismiss_if_none_runs(wave);
  block.left++;
  open_barrier_if_all_came();
  if (block.left == host_place()->threads) {
    block.left = 0;
    for (int each = 0; each < MOST_THREADS / LANES; each++) {
      waves[each].left = 0;
    }
  }
  pthread_mutex_unlock(&lock);
}

__attribute__((constructor)) static void watch_lanes_leave(void) {
  host_after_kernel = leave;
  for (int each = 0; each < MOST_THREADS / LANES; each++) {
    pthread_cond_init(&waves[each].dismissed, NULL);
  }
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

void amdgcn_wave_barrier(void) {
  meet(0);
}
