/* For launch.h: which warp calls follow which, and so whose lanes are behind.
 *
 * No line and no count tells that. But the steps that lanes take from call to call are a graph with
 * the kernel's branches and loops, and a wave that runs in step goes through those in order. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_FLOW_H
#define DEVMINT_SIMT_FLOW_H

#include "state.h"

#define DVM_SIMT_BIT(number) ((dvm_u64)1 << (number))

DVM_SIMT void dvm_simt_forget_flow(dvm_simt_block *block) {
  volatile dvm_simt_block *all = block; /* or ThreadSanitizer would see a call of memset */
  all->flow.count = all->flow.quiet_scouts = 0;
  for (unsigned i = 0; i <= DVM_SIMT_OTHER_CALLS; i++) {
    all->flow.before[i] = 0;
  }
  for (unsigned i = 0; i < DVM_SIMT_MOST_THREADS; i++) {
    all->last_calls[i] = DVM_SIMT_NO_CALL;
  }
}

DVM_SIMT dvm_u8 *dvm_simt_last_calls(dvm_simt_block *block, unsigned warp) {
  return block->last_calls + (size_t)warp * block->lanes;
}

DVM_SIMT void dvm_simt_note_steps(
    dvm_simt_block *block, unsigned warp, dvm_u64 lanes, unsigned to) {
  dvm_u64 before = block->flow.before[to];
  DVM_SIMT_EACH_LANE(lane, lanes) {
    before |= DVM_SIMT_BIT(dvm_simt_last_calls(block, warp)[lane]);
  }
  if (before != block->flow.before[to]) {
    block->flow.before[to] = before;
    block->flow.version++;
    block->flow.quiet_scouts = 0;
  }
}

DVM_SIMT void dvm_simt_pass_call(
    dvm_simt_block *block, unsigned warp, dvm_u64 lanes, unsigned call) {
  dvm_simt_note_steps(block, warp, lanes, call);
  DVM_SIMT_EACH_LANE(lane, lanes) {
    dvm_simt_last_calls(block, warp)[lane] = (dvm_u8)call;
  }
}

/* The number of the call that the thread waits in. */
DVM_SIMT unsigned dvm_simt_call_of(dvm_simt_block *block, const dvm_simt_thread *thread) {
  const unsigned warp = dvm_simt_warp_of(block, thread->number);
  dvm_simt_flow *flow = &block->flow;
  if (block->warps[warp].barriers != block->barriers) {
    block->warps[warp].barriers = block->barriers;
    block->warps[warp].scouted_version = flow->version - 1;
    dvm_simt_pass_call(block, warp, dvm_simt_low_bits(block->lanes), DVM_SIMT_NO_CALL);
  }
  unsigned call = 1;
  flow->names[flow->count + 1] = thread->site.place ^ (dvm_u32)thread->path;
  while (flow->names[call] != flow->names[flow->count + 1]) {
    call++;
  }
  flow->count += call > flow->count && call < DVM_SIMT_OTHER_CALLS;
  return call;
}

/* ---- Who is behind */

/* The lanes of a warp that wait in one call. */
typedef struct {
  const dvm_simt_thread *first;
  dvm_u64 lanes;
  unsigned call;
} dvm_simt_group;

typedef struct {
  const dvm_simt_group *group;
  dvm_u64 unsure; /* lanes that may be behind it after all */
  dvm_u64 aside; /* lanes in another branch, unless they come to it before they reach `heads` */
  dvm_u64 heads; /* the first calls of the loops around it */
  int rests_on_lines; /* a loop may start with any of several calls */
  int may_be_after_loop; /* that the other lanes go round, inside one with the same first call */
} dvm_simt_choice;

/* The calls from which lanes come to this one, directly or not. */
DVM_SIMT dvm_u64 dvm_simt_leading_to(const dvm_u64 *before, dvm_u64 call) {
  dvm_u64 found = DVM_SIMT_BIT(DVM_SIMT_NO_CALL);
  for (dvm_u64 left = before[call] & ~found; left; left &= ~found) {
    found |= left & (0 - left);
    left |= before[__builtin_ctzll(left)];
  }
  return found ^ DVM_SIMT_BIT(DVM_SIMT_NO_CALL);
}

/* The calls of the outermost loop around this one. */
DVM_SIMT dvm_u64 dvm_simt_loop_around(const dvm_u64 *before, unsigned call) {
  dvm_u64 loop = DVM_SIMT_BIT(call);
  DVM_SIMT_EACH_LANE(other, dvm_simt_leading_to(before, call)) {
    loop |= (dvm_simt_leading_to(before, other) >> call & 1) << other;
  }
  return loop;
}

/* Takes out the steps from one round to the next. Gives the calls by which lanes enter the loop. */
DVM_SIMT dvm_u64 dvm_simt_open_loop(const dvm_simt_flow *flow, dvm_u64 *before, dvm_u64 loop) {
  dvm_u64 heads = 0;
  dvm_u64 earliest = ~(dvm_u64)0;
  DVM_SIMT_EACH_LANE(call, loop) {
    heads |= (dvm_u64)((before[call] & ~loop) != 0) << call;
  }
  heads = heads ? heads : loop;
  DVM_SIMT_EACH_LANE(head, heads) {
    earliest = flow->names[head] < earliest ? flow->names[head] : earliest;
  }
  DVM_SIMT_EACH_LANE(head, heads) {
    DVM_SIMT_EACH_LANE(call, before[head] & loop) {
      const int goes_back = flow->names[head] == earliest || flow->names[call] >= flow->names[head];
      before[head] ^= (dvm_u64)goes_back << call;
    }
  }
  return heads;
}

/* The first group of `among` to which no other leads, unless from within one loop. */
DVM_SIMT const dvm_simt_group *dvm_simt_first_unawaited(
    const dvm_u64 *before, const dvm_simt_group *groups, unsigned count, dvm_u64 among) {
  dvm_u64 calls = 0;
  for (unsigned i = 0; i < count; i++) {
    calls |= (dvm_u64)((groups[i].lanes & among) != 0) << groups[i].call;
  }
  while (!(groups->lanes & among) ||
      calls & dvm_simt_leading_to(before, groups->call) &
          ~dvm_simt_loop_around(before, groups->call)) {
    groups++;
  }
  return groups;
}

/* Narrows `among` down, from the outermost loop inwards. In each, lanes that have begun the next
 * round wait for those that have not. */
DVM_SIMT void dvm_simt_find_hindmost(dvm_simt_block *block, unsigned warp,
    const dvm_simt_group *groups, unsigned count, dvm_u64 among, dvm_simt_choice *choice) {
  const dvm_u8 *last_calls = dvm_simt_last_calls(block, warp);
  dvm_u64 before[DVM_SIMT_OTHER_CALLS + 1];
  dvm_u64 passed_calls[64]; /* of each lane that waits for the round's end */
  dvm_u64 gone_round = 0, waiting = 0, never_leave = 0;
  for (unsigned i = 0; i <= DVM_SIMT_OTHER_CALLS; i++) {
    before[i] = ((const volatile dvm_u64 *)block->flow.before)[i];
  }
  choice->unsure = choice->aside = choice->heads = 0;
  choice->rests_on_lines = choice->may_be_after_loop = 0;
  for (;;) {
    const dvm_simt_group *best = dvm_simt_first_unawaited(before, groups, count, among);
    const dvm_u64 loop = dvm_simt_loop_around(before, best->call);
    dvm_u64 rivals = 0;
    for (const dvm_simt_group *group = groups; group < groups + count; group++) {
      if (loop >> group->call & 1) {
        rivals |= group->call == best->call ? 0 : group->lanes & among;
      } else {
        const dvm_u64 is_ahead = dvm_simt_leading_to(before, group->call) >> best->call & 1;
        choice->aside |= is_ahead ? 0 : group->lanes & among;
        among &= ~group->lanes;
      }
    }
    choice->group = best;
    if (!rivals) {
      break;
    }
    const dvm_u64 heads = dvm_simt_open_loop(&block->flow, before, loop);
    choice->heads |= heads;
    choice->rests_on_lines |= (heads & (heads - 1)) != 0;
    dvm_u64 in_next_round = 0;
    for (const dvm_simt_group *group = groups; group < groups + count; group++) {
      DVM_SIMT_EACH_LANE(lane, group->lanes & among & ~gone_round) {
        in_next_round |= (~before[group->call] >> last_calls[lane] & 1) << lane;
      }
    }
    gone_round |= in_next_round;
    dvm_u64 exits = 0;
    DVM_SIMT_EACH_LANE(call, ~loop) {
      exits |= block->flow.before[call];
    }
    DVM_SIMT_EACH_LANE(lane, in_next_round == among ? 0 : in_next_round) {
      const unsigned last = last_calls[lane];
      passed_calls[lane] = (dvm_simt_leading_to(before, last) | DVM_SIMT_BIT(last)) & loop;
      never_leave |= (dvm_u64)((passed_calls[lane] & exits) == 0) << lane;
      waiting |= DVM_SIMT_BIT(lane);
    }
    among &= ~waiting;
  }
  /* A call that those did not pass is in a branch at the round's end, if the loop can be left
   * without it. */
  DVM_SIMT_EACH_LANE(lane, waiting) {
    choice->unsure |= (~passed_calls[lane] >> choice->group->call & 1) << lane;
  }
  choice->may_be_after_loop = !choice->rests_on_lines && choice->unsure & never_leave;
  choice->unsure |= choice->rests_on_lines ? block->warps[warp].undecided : 0;
}

#endif
