/* For launch.h: which lanes of a warp meet, and what each takes away. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_MEETINGS_H
#define DEVMINT_SIMT_MEETINGS_H

#include "flow.h"

DVM_SIMT dvm_u64 dvm_simt_combine(int purpose, dvm_u64 a, dvm_u64 b) {
  switch (purpose) {
  case DVM_SIMT_REDUCE_add:
    return (a & 0xffffffffU) + (b & 0xffffffffU);
  case DVM_SIMT_REDUCE_and:
    return a & b;
  case DVM_SIMT_REDUCE_or:
    return a | b;
  case DVM_SIMT_REDUCE_xor:
    return a ^ b;
  default:
    return ((dvm_i64)a < (dvm_i64)b) == (purpose == DVM_SIMT_REDUCE_min) ? a : b;
  }
}

DVM_SIMT void dvm_simt_give_results(dvm_simt_thread *lanes, dvm_u64 members) {
  const dvm_simt_thread *first = lanes + __builtin_ctzll(members);
  dvm_u64 common = 0;
  switch (first->waits_for) {
  case DVM_SIMT_WARP_BARRIER:
    return;
  case DVM_SIMT_SHUFFLE:
    DVM_SIMT_EACH_LANE(lane, members) {
      const int source = lanes[lane].name;
      lanes[lane].result = members >> source & 1 ? lanes[source].value : 0;
    }
    return;
  case DVM_SIMT_MATCH:
    DVM_SIMT_EACH_LANE(lane, members) {
      lanes[lane].result = 0;
      DVM_SIMT_EACH_LANE(other, members) {
        lanes[lane].result |= (dvm_u64)(lanes[other].value == lanes[lane].value) << other;
      }
    }
    return;
  case DVM_SIMT_VOTE:
    DVM_SIMT_EACH_LANE(lane, members) {
      common |= lanes[lane].value << lane;
    }
    break;
  case DVM_SIMT_ACTIVE_LANES:
    common = members;
    DVM_SIMT_EACH_LANE(lane, members) {
      lanes[lane].last_active = members;
    }
    break;
  default:
    common = first->value;
    DVM_SIMT_EACH_LANE(lane, members & (members - 1)) {
      common = dvm_simt_combine(first->waits_for, common, lanes[lane].value);
    }
  }
  DVM_SIMT_EACH_LANE(lane, members) {
    lanes[lane].result = common;
  }
}

/* Whether its call takes whichever lanes come to it. */
DVM_SIMT int dvm_simt_has_no_mask(const dvm_simt_thread *thread) {
  return thread->waits_for == DVM_SIMT_ACTIVE_LANES ||
      (thread->site.place & DVM_SIMT_READS_IN_STEP) == DVM_SIMT_READS_IN_STEP;
}

/* Ends a meeting. A thread's record stands for it to ThreadSanitizer, and its result for the news
 * that it gets. That goes through the running thread, which may be no member and learn too much. */
DVM_SIMT void dvm_simt_dismiss(dvm_simt_block *block, unsigned warp, dvm_u64 members) {
  dvm_simt_thread *lanes = dvm_simt_lanes_of(block, warp);
  dvm_simt_give_results(lanes, members);
  dvm_simt_warp *state = &block->warps[warp];
  const dvm_simt_thread *first = lanes + __builtin_ctzll(members);
  /* A vote without a mask is two meetings, of which the first finds its lanes. */
  const unsigned call = dvm_simt_has_no_mask(first) || !dvm_simt_is_in_step(&first->site)
      ? dvm_simt_call_of(block, first)
      : 0;
  dvm_simt_pass_call(block, warp, call ? members : 0, call);
  state->waiting &= ~members;
  state->undecided &= ~members;
  for (unsigned i = 0; i < state->guess_count && i < DVM_SIMT_GUESSES; i++) {
    dvm_simt_guess *guess = &block->guesses[warp][i];
    guess->unsure &= guess->went & members ? ~members : guess->unsure;
    guess->aside &= guess->went & members || guess->heads >> call & 1 ? ~members : guess->aside;
  }
  const int orders = DVM_SIMT_TSAN && first->waits_for != DVM_SIMT_ACTIVE_LANES;
  DVM_SIMT_EACH_LANE(lane, orders ? members : 0) {
    DVM_SIMT_ACQUIRE(&lanes[lane]);
  }
  /* They go on first, while their stacks are in the cache. */
  block->first_ready -= (unsigned)__builtin_popcountll(members);
  unsigned place = block->first_ready;
  DVM_SIMT_EACH_LANE(lane, members) {
    if (orders) {
      DVM_SIMT_RELEASE(&lanes[lane].result);
    }
    block->ready[place++ % DVM_SIMT_MOST_THREADS] = &lanes[lane];
  }
}

/* Those of `among` that are in the same call as `thread`. As on NVIDIA's hardware, calls on
 * different lines meet if they have one mask. */
DVM_SIMT dvm_u64 dvm_simt_company(
    const dvm_simt_thread *lanes, const dvm_simt_thread *thread, dvm_u64 among) {
  const int has_mask = !dvm_simt_has_no_mask(thread);
  dvm_u64 company = 0;
  DVM_SIMT_EACH_LANE(lane, among) {
    const dvm_simt_thread *other = &lanes[lane];
    const int is_alike = other->waits_for == thread->waits_for && other->mask == thread->mask &&
        (has_mask ? !dvm_simt_has_no_mask(other)
                  : other->path == thread->path &&
                    dvm_simt_is_same_site(&other->site, &thread->site));
    company |= (dvm_u64)is_alike << lane;
  }
  return company;
}

/* Ends the thread's meeting if every lane that could come has come. In a kernel that counts on a
 * wave in step, part of a warp must not get a round ahead even through calls with masks. */
DVM_SIMT void dvm_simt_try_meeting(dvm_simt_block *block, unsigned warp, dvm_simt_thread *thread) {
  dvm_simt_warp *state = &block->warps[warp];
  const dvm_u64 unnamed = thread->is_exact ? 0 : ~(dvm_u64)0 << 32;
  const dvm_u64 expected = (thread->mask | unnamed) & state->live;
  if (expected & ~state->waiting ||
      dvm_simt_company(dvm_simt_lanes_of(block, warp), thread, expected) != expected) {
    return;
  }
  if (block->runs_in_step && expected != state->live && !dvm_simt_is_in_step(&thread->site)) {
    state->undecided |= expected;
  } else {
    dvm_simt_dismiss(block, warp, expected);
  }
}

/* Whether the thread has come to a call that others were sent through without it. */
DVM_SIMT int dvm_simt_is_late(const dvm_simt_block *block, const dvm_simt_thread *thread) {
  const unsigned warp = dvm_simt_warp_of(block, thread->number);
  for (unsigned i = 0; i < block->warps[warp].guess_count && i < DVM_SIMT_GUESSES; i++) {
    const dvm_simt_guess *guess = &block->guesses[warp][i];
    if ((guess->unsure | guess->aside) & dvm_simt_bit_of(block, thread->number) &&
        guess->path == thread->path && guess->barriers == block->barriers &&
        dvm_simt_is_same_site(&guess->site, &thread->site)) {
      return !block->is_scouting && dvm_simt_is_in_step(&thread->site);
    }
  }
  return 0;
}

#endif
