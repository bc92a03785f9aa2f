/* For launch.h: which call goes first, when the lanes of a warp wait in several that have no mask.
 *
 * In a wave that runs in step, lanes that are behind catch up with the others. No line and no count
 * tells who is behind, but a scout sees whose lanes come to the others' call. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_ORDER_H
#define DEVMINT_SIMT_ORDER_H

#include "scout.h"

DVM_SIMT dvm_u64 dvm_simt_name_of(const dvm_simt_thread *thread) {
  dvm_u64 name = thread->site.place ^ thread->path;
  for (const char *letter = thread->site.file; letter && *letter; letter++) {
    name = name * 131 + (dvm_u8)*letter;
  }
  return dvm_simt_scramble(name);
}

/* A fact is the hash of two calls, and in its lowest bit whether the first leads to the second. */
DVM_SIMT void dvm_simt_learn_reaches(
    dvm_simt_block *block, unsigned warp, dvm_simt_group *groups, unsigned count, unsigned own) {
  const unsigned kept = sizeof block->facts / sizeof *block->facts;
  const dvm_u64 from = dvm_simt_name_of(groups[own].first);
  dvm_u64 pairs[64];
  int is_known = 1;
  groups[own].reaches = 0;
  for (unsigned i = 0; i < count; i++) {
    pairs[i] = dvm_simt_scramble(from * 3 + dvm_simt_name_of(groups[i].first)) >> 1;
    const dvm_u64 fact = block->facts[pairs[i] % kept];
    is_known &= i == own || fact >> 1 == pairs[i];
    groups[own].reaches |= (fact & (i != own)) << i;
  }
  if (!is_known) {
    groups[own].reaches = dvm_simt_scout(block, warp, groups, count, own);
    for (unsigned i = 0; i < count; i++) {
      block->facts[pairs[i] % kept] = pairs[i] << 1 | (groups[own].reaches >> i & 1);
    }
  }
}

/* Signs that a call is one at which the lanes come together again. */
enum { DVM_SIMT_WAS_WHOLE = 1, DVM_SIMT_READS_OTHERS = 2 };

DVM_SIMT int dvm_simt_signs_of(dvm_simt_block *block, unsigned warp, const dvm_simt_group *group) {
  const dvm_simt_warp *state = &block->warps[warp];
  int signs = state->whole_calls & dvm_simt_call_bit(&group->first->site) ? DVM_SIMT_WAS_WHOLE : 0;
  DVM_SIMT_EACH_LANE(lane, group->first->waits_for == DVM_SIMT_SHUFFLE ? group->lanes : 0) {
    const int source = dvm_simt_lanes_of(block, warp)[lane].name;
    signs |= (state->live & ~group->lanes) >> source & 1 ? DVM_SIMT_READS_OTHERS : 0;
  }
  return signs;
}

/* In a loop each of two calls can lead to the other, and then only a shuffle's lanes tell. */
DVM_SIMT int dvm_simt_wins_tie(const dvm_simt_group *group, int signs, int others_signs) {
  const int is_shuffle = group->first->waits_for == DVM_SIMT_SHUFFLE;
  return !(signs & DVM_SIMT_READS_OTHERS) &&
      (others_signs & DVM_SIMT_READS_OTHERS || (is_shuffle && others_signs));
}

/* Gives the group to which no other's lanes are on their way. */
DVM_SIMT const dvm_simt_group *dvm_simt_find_hindmost(
    dvm_simt_block *block, unsigned warp, dvm_simt_group *groups, unsigned count) {
  int signs[64];
  for (unsigned i = 0; i < count; i++) {
    dvm_simt_learn_reaches(block, warp, groups, count, i);
    signs[i] = dvm_simt_signs_of(block, warp, &groups[i]);
  }
  unsigned best = count;
  for (unsigned i = 0; i < count; i++) {
    int is_awaited = 0;
    for (unsigned other = 0; other < count; other++) {
      is_awaited |= groups[other].reaches >> i & 1 &&
          !(groups[i].reaches >> other & 1 && dvm_simt_wins_tie(&groups[i], signs[i], signs[other]));
    }
    best = !is_awaited && (best == count || signs[i] < signs[best]) ? i : best;
  }
  if (best == count) {
    dvm_simt_report_order(block, groups[0].first);
  }
  return &groups[best];
}

/* For when no lane of the warp is ready: ends one of the calls that take whichever lanes come.
 * Gives whether one stays because a lane that spins may yet come. */
DVM_SIMT int dvm_simt_decide(dvm_simt_block *block, unsigned warp, int spins_are_stuck) {
  const unsigned rounds_to_converge = 256;
  dvm_simt_warp *state = &block->warps[warp];
  dvm_simt_group groups[64];
  const unsigned count = dvm_simt_find_groups(block, warp, state->undecided, groups);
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
  const dvm_simt_group *group = groups;
  if (calls_in_step && count > 1) {
    group = dvm_simt_find_hindmost(block, warp, groups, count);
    dvm_simt_guess *guess = &block->guesses[warp][state->guess_count++ % DVM_SIMT_GUESSES];
    dvm_simt_copy_site(&guess->site, &group->first->site);
    guess->path = group->first->path;
    guess->barriers = block->barriers;
    guess->went = group->lanes;
    guess->held = dvm_simt_is_in_step(&guess->site) ? state->undecided & ~group->lanes : 0;
  }
  dvm_simt_dismiss(block, warp, group->lanes);
  return 0;
}

#endif
