/* For launch.h: tells threads that are stuck from threads that are at work.
 *
 * No length of time tells them apart. But a thread that is stuck comes back to the same registers
 * and stack, and one that counts its rounds or changes a value of its own does not. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_CYCLES_H
#define DEVMINT_SIMT_CYCLES_H

#include "state.h"

enum { DVM_SIMT_ROUNDS_TO_STALL = 12 };

DVM_SIMT dvm_u64 dvm_simt_hash(dvm_u64 hash, const void *start, const void *end) {
  for (const volatile size_t *word = (const size_t *)start; word < (const size_t *)end; word++) {
    hash = (hash ^ hash >> 29) * 0x9e3779b97f4a7c15U + *word;
  }
  return hash;
}

/* The hash goes nowhere near the stack, where it would change the next one. */
DVM_SIMT_APART void dvm_simt_hash_callers(dvm_simt_block *block) {
  block->idle.state = dvm_simt_hash(1, __builtin_dwarf_cfa(), block->running->top) | 1;
}

DVM_SIMT_APART void dvm_simt_hash_own_frames(dvm_simt_block *block) {
  __builtin_unwind_init(); /* puts the callers' registers on the stack */
  dvm_simt_hash_callers(block);
  __atomic_signal_fence(__ATOMIC_SEQ_CST); /* and they stay there */
}

/* What earlier calls left in the gaps of a frame is no part of the state. */
DVM_SIMT_APART void dvm_simt_wipe_below(void) {
  volatile size_t words[128];
  for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
    words[i] = 0;
  }
}

DVM_SIMT __attribute__((always_inline)) void dvm_simt_find_own_state(dvm_simt_block *block) {
  block->idle.state = 0;
  if (block->idle.is_watched) { /* no count, which could stay in a register */
    dvm_simt_wipe_below();
    dvm_simt_hash_own_frames(block);
  }
}

/* A state of 0 is unknown, and so like no other. */
DVM_SIMT void dvm_simt_note_state(dvm_simt_idleness *idle, dvm_simt_thread *thread) {
  const dvm_u64 state = idle->state;
  const unsigned kept = sizeof thread->states / sizeof *thread->states;
  if (!idle->is_watched) {
    return;
  }
  if (thread->epoch != idle->epoch) {
    thread->epoch = idle->epoch;
    thread->turns = 0;
    thread->has_recurred = 0;
    idle->watched++;
  }
  int is_known = 0;
  for (unsigned i = 0; i < thread->turns; i++) {
    is_known |= state && thread->states[i] == state;
  }
  if (thread->turns < kept) {
    thread->states[thread->turns++] = state;
  }
  idle->is_working |= !is_known;
  if (is_known && idle->is_late && !thread->has_recurred) {
    thread->has_recurred = 1;
    idle->recurred++;
  }
}

DVM_SIMT void dvm_simt_begin_epoch(dvm_simt_idleness *idle) {
  idle->epoch++;
  idle->epoch_start = idle->microseconds;
  idle->watched = idle->recurred = 0;
  idle->is_late = idle->has_asked = 0;
}

DVM_SIMT void dvm_simt_end_idleness(dvm_simt_block *block) {
  block->idle.rounds = 0;
  block->idle.is_watched = 0;
  block->idle.microseconds = 0;
  dvm_simt_begin_epoch(&block->idle);
  DVM_SIMT_STORE(block->standing, DVM_SIMT_BUSY);
}

/* After a round in which nothing changed. A block is stuck if its threads have asked for news, and
 * each is now in a state that it had at least the launch's patience ago. */
DVM_SIMT int dvm_simt_judge(dvm_simt_idleness *idle, dvm_u64 patience_seconds) {
  const dvm_u64 second = 1000000;
  const dvm_u64 now = dvm_simt_microseconds();
  const dvm_u64 passed = idle->rounds ? now - idle->last_round_at : 0;
  idle->microseconds += passed < second ? passed : second; /* more is a debugger */
  idle->last_round_at = now;
  idle->is_watched = ++idle->rounds >= DVM_SIMT_ROUNDS_TO_STALL;
  if (idle->rounds <= DVM_SIMT_ROUNDS_TO_STALL) {
    return DVM_SIMT_BUSY;
  }
  const int may_wait = idle->has_asked || !idle->is_working;
  const dvm_u64 patiences = patience_seconds ? idle->microseconds / second / patience_seconds : 0;
  const dvm_u64 in_epoch =
      patience_seconds ? (idle->microseconds - idle->epoch_start) / second / patience_seconds : 0;
  if (idle->has_asked && idle->is_late && idle->recurred == idle->watched) {
    return DVM_SIMT_STUCK;
  }
  idle->is_late = in_epoch >= 1;
  if (in_epoch >= 2) {
    dvm_simt_begin_epoch(idle);
  }
  if (patiences >= (may_wait ? 2U : 12U)) {
    return DVM_SIMT_OVERDUE;
  }
  return may_wait || idle->microseconds > 5 * second ? DVM_SIMT_STALLED : DVM_SIMT_BUSY;
}

#endif
