/* For launch.h: the calls in which a warp's undecided lanes wait, and which of them goes first. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_GROUPS_H
#define DEVMINT_SIMT_GROUPS_H

#include "meetings.h"

/* The calls that could end with the lanes that they have, the earliest line first. */
DVM_SIMT unsigned dvm_simt_find_groups(
    dvm_simt_block *block, unsigned warp, dvm_simt_group *groups) {
  const dvm_simt_warp *state = &block->warps[warp];
  const dvm_simt_thread *lanes = dvm_simt_lanes_of(block, warp);
  dvm_u64 places[64];
  unsigned count = 0;
  for (dvm_u64 among = state->undecided; among;) {
    const dvm_simt_thread *thread = lanes + __builtin_ctzll(among);
    const dvm_u64 company = dvm_simt_company(lanes, thread, state->waiting);
    const int has_mask = !dvm_simt_has_no_mask(thread);
    const int means_all = has_mask && thread->mask == 0xffffffffU && company >> 32;
    const dvm_u64 place = (dvm_u64)means_all << 63 | thread->site.place;
    among &= ~company;
    if (has_mask && (thread->mask & state->live & ~company)) {
      continue;
    }
    unsigned at = count++;
    for (; at > 0 && places[at - 1] > place; at--) {
      places[at] = places[at - 1];
      groups[at].first = groups[at - 1].first;
      groups[at].lanes = groups[at - 1].lanes;
    }
    places[at] = place;
    groups[at].first = thread;
    groups[at].lanes = company;
  }
  return count;
}

/* Gives whether the flow has room for them. */
DVM_SIMT int dvm_simt_note_groups(
    dvm_simt_block *block, unsigned warp, dvm_simt_group *groups, unsigned count) {
  for (unsigned i = 0; i < count; i++) {
    groups[i].call = dvm_simt_call_of(block, groups[i].first);
    dvm_simt_note_steps(block, warp, groups[i].lanes, groups[i].call);
  }
  return !block->flow.before[DVM_SIMT_OTHER_CALLS];
}

DVM_SIMT int dvm_simt_reads_others(
    dvm_simt_block *block, unsigned warp, const dvm_simt_group *group) {
  dvm_u64 sources = 0;
  DVM_SIMT_EACH_LANE(lane, group->first->waits_for == DVM_SIMT_SHUFFLE ? group->lanes : 0) {
    sources |= DVM_SIMT_BIT(dvm_simt_lanes_of(block, warp)[lane].name);
  }
  return (sources & block->warps[warp].live & ~group->lanes) != 0;
}

/* Where the flow leaves doubt, a shuffle waits for the lanes that it reads. */
DVM_SIMT void dvm_simt_choose(dvm_simt_block *block, unsigned warp, const dvm_simt_group *groups,
    unsigned count, dvm_simt_choice *choice) {
  dvm_u64 all = 0;
  dvm_u64 complete = 0;
  for (unsigned i = 0; i < count; i++) {
    all |= groups[i].lanes;
    complete |= dvm_simt_reads_others(block, warp, &groups[i]) ? 0 : groups[i].lanes;
  }
  dvm_simt_find_hindmost(block, warp, groups, count, all, choice);
  if (complete && (choice->rests_on_lines || choice->may_be_after_loop)) {
    dvm_simt_find_hindmost(block, warp, groups, count, complete, choice);
    choice->unsure |= all & ~complete;
  }
}

#endif
