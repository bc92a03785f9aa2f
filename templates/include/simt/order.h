/* For launch.h: when a call without a mask ends, though some lanes of its warp are elsewhere. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_ORDER_H
#define DEVMINT_SIMT_ORDER_H

#include "scout.h"

/* Scouts until that shows nothing new. After some warps that have shown nothing, the flow is taken
 * for complete. */
DVM_SIMT void dvm_simt_learn_flow(
    dvm_simt_block *block, unsigned warp, dvm_simt_group *groups, unsigned count) {
  const unsigned enough_quiet_scouts = 8;
  dvm_simt_flow *flow = &block->flow;
  dvm_simt_warp *state = &block->warps[warp];
  if (!dvm_simt_note_groups(block, warp, groups, count) &&
      state->scouted_version != flow->version) {
    dvm_simt_forget_flow(block);
    dvm_simt_note_groups(block, warp, groups, count);
  }
  while (state->scouted_version != flow->version && flow->quiet_scouts < enough_quiet_scouts) {
    state->scouted_version = flow->version;
    flow->quiet_scouts++;
    dvm_simt_scout(block, warp);
  }
}

/* Keeps a record, by which a lane that comes to the call after all is found out. */
DVM_SIMT dvm_u64 dvm_simt_pick_lanes(
    dvm_simt_block *block, unsigned warp, dvm_simt_group *groups, unsigned count) {
  dvm_simt_choice choice;
  dvm_simt_learn_flow(block, warp, groups, count);
  dvm_simt_choose(block, warp, groups, count, &choice);
  const dvm_simt_thread *first = choice.group->first;
  if (choice.may_be_after_loop && dvm_simt_is_in_step(&first->site)) {
    dvm_simt_report_order(block, first);
  }
  dvm_simt_guess *guess =
      &block->guesses[warp][block->warps[warp].guess_count++ % DVM_SIMT_GUESSES];
  dvm_simt_copy_site(&guess->site, &first->site);
  guess->path = first->path;
  guess->barriers = block->barriers;
  guess->went = choice.group->lanes;
  guess->unsure = choice.unsure & ~guess->went;
  guess->aside = choice.aside;
  guess->heads = choice.heads;
  return guess->went;
}

/* For when no lane of the warp is ready: ends one of the calls that take whichever lanes come.
 * Gives whether one stays because a lane that spins may yet come. */
DVM_SIMT int dvm_simt_decide(dvm_simt_block *block, unsigned warp, int spins_are_stuck) {
  const unsigned rounds_to_converge = 256;
  dvm_simt_warp *state = &block->warps[warp];
  dvm_simt_group groups[64];
  const unsigned count = dvm_simt_find_groups(block, warp, groups);
  dvm_u64 calls_in_step = 0;
  for (unsigned i = 0; i < count; i++) {
    const dvm_simt_site *site = &groups[i].first->site;
    calls_in_step |= dvm_simt_is_in_step(site) ? dvm_simt_call_bit(site) : 0;
  }
  int may_be_joined = 0;
  DVM_SIMT_EACH_LANE(lane, count ? state->live & ~state->waiting : 0) {
    may_be_joined |= dvm_simt_lanes_of(block, warp)[lane].waits_for == DVM_SIMT_SPINS;
  }
  /* The lanes may spin for a lock, and the call lie in what that guards. */
  const dvm_u64 excused = __atomic_or_fetch(
      &block->grid->calls_in_spins, spins_are_stuck ? calls_in_step : 0, __ATOMIC_RELAXED);
  if (may_be_joined && calls_in_step & ~excused) {
    return 1;
  }
  if (count == 0 || (may_be_joined && ++state->rounds_held <= rounds_to_converge)) {
    return 0;
  }
  state->rounds_held = 0;
  dvm_simt_dismiss(block, warp,
      block->runs_in_step && count > 1 ? dvm_simt_pick_lanes(block, warp, groups, count)
                                       : groups->lanes);
  return 0;
}

#endif
