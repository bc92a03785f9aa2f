/* For launch.h: the messages with which a faulty kernel stops. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_REPORT_H
#define DEVMINT_SIMT_REPORT_H

#include "state.h"

/* A set of a block's threads, with the lanes of each warp in a word. */
typedef struct {
  dvm_u64 in_warp[DVM_SIMT_MOST_WARPS];
} dvm_simt_set;

DVM_SIMT int dvm_simt_has(const dvm_simt_block *block, const dvm_simt_set *set, unsigned thread) {
  return thread < block->size &&
      (set->in_warp[dvm_simt_warp_of(block, thread)] & dvm_simt_bit_of(block, thread));
}

DVM_SIMT void dvm_simt_print_thread(const dvm_simt_block *block, unsigned number) {
  const dvm_dim3 *size = &block->grid->threads;
  if (size->x == block->size) {
    fprintf(stderr, "%u", number);
  } else {
    fprintf(stderr, "(%u, %u, %u)", number % size->x, number / size->x % size->y,
        number / size->x / size->y);
  }
}

/* As "threads 0-15, 32-47". Gives their number, and prints nothing if there are none. */
DVM_SIMT unsigned dvm_simt_print_set(
    const dvm_simt_block *block, const char *before, const dvm_simt_set *set) {
  const unsigned most_runs = 6;
  unsigned count = 0;
  for (unsigned thread = 0; thread < block->size; thread++) {
    count += (unsigned)dvm_simt_has(block, set, thread);
  }
  unsigned shown = 0;
  for (unsigned first = 0, runs = 0; first < block->size && runs < most_runs; first++) {
    if (dvm_simt_has(block, set, first)) {
      fprintf(stderr, "%s%s", runs ? "" : before, runs ? ", " : count > 1 ? "threads " : "thread ");
      dvm_simt_print_thread(block, first);
      const unsigned start = first;
      while (dvm_simt_has(block, set, first + 1)) {
        first++;
      }
      if (first > start) {
        fputc('-', stderr);
        dvm_simt_print_thread(block, first);
      }
      shown += first - start + 1;
      runs++;
    }
  }
  if (shown < count) {
    fprintf(stderr, " and %u more", count - shown);
  }
  return count;
}

#ifdef DVM_SIMT_OWN_SWITCH
/* The linker's name for the start of this program or library, where its ELF header is. */
extern __attribute__((visibility("hidden"))) const char dvm_simt_image[] DVM_SYMBOL("__ehdr_start");
#endif

DVM_SIMT void dvm_simt_print_site(const dvm_simt_site *site) {
#ifdef DVM_SIMT_OWN_SWITCH
  if (dvm_simt_is_instruction(site)) {
    const int is_relocatable = dvm_simt_image[16] == 3;
    const dvm_u64 base = is_relocatable ? (DVM_ADDRESS_TYPE)dvm_simt_image : 0;
    fprintf(stderr, "  at 0x%llx, for addr2line: ", (unsigned long long)(site->place / 16 - base));
    return;
  }
#endif
  fprintf(stderr, "  %s:%u: ", site->file ? site->file : "an unknown file",
      (unsigned)(site->place >> 32));
}

DVM_SIMT int dvm_simt_waits_alike(const dvm_simt_thread *a, const dvm_simt_thread *b) {
  return a->waits_for == b->waits_for && dvm_simt_is_same_site(&a->site, &b->site) &&
      (a->waits_for >= DVM_SIMT_ACTIVE_LANES || a->mask == b->mask) &&
      (a->waits_for != DVM_SIMT_AT_BARRIER || a->name == b->name);
}

DVM_SIMT const char *dvm_simt_call_name(const dvm_simt_thread *thread) {
  switch (thread->waits_for) {
  case DVM_SIMT_WARP_BARRIER:
    return "a warp barrier";
  case DVM_SIMT_SHUFFLE:
    return "a shuffle";
  case DVM_SIMT_VOTE:
    return "a vote";
  case DVM_SIMT_MATCH:
    return "a match";
  case DVM_SIMT_ACTIVE_LANES:
    return "a call without a mask";
  case DVM_SIMT_AT_BARRIER:
    return thread->name == DVM_SIMT_FOR_GRID ? "the grid's barrier" : "a barrier";
  default:
    return "a reduction";
  }
}

/* A line for the threads that wait as `first` does, which it takes out of `left`. */
DVM_SIMT void dvm_simt_print_group(
    const dvm_simt_block *block, const dvm_simt_thread *first, dvm_simt_set *left) {
  dvm_simt_set group = {{0}};
  dvm_simt_set missing = {{0}};
  for (unsigned number = first->number; number < block->size; number++) {
    const unsigned warp = dvm_simt_warp_of(block, number);
    if (dvm_simt_has(block, left, number) && dvm_simt_waits_alike(first, &block->threads[number])) {
      group.in_warp[warp] |= dvm_simt_bit_of(block, number);
      left->in_warp[warp] &= ~dvm_simt_bit_of(block, number);
      missing.in_warp[warp] = first->mask & block->warps[warp].live & ~group.in_warp[warp];
    }
  }
  dvm_simt_print_site(&first->site);
  const char *ending = dvm_simt_print_set(block, "", &group) == 1 ? "s" : "";
  if (first->waits_for == DVM_SIMT_SPINS) {
    fprintf(stderr, " spin%s", ending);
  } else {
    fprintf(stderr, " wait%s at %s", ending, dvm_simt_call_name(first));
  }
  if (first->waits_for == DVM_SIMT_AT_BARRIER && first->name >= 0) {
    fprintf(stderr, " named %d", first->name);
  }
  if (first->waits_for < DVM_SIMT_ACTIVE_LANES && !dvm_simt_is_in_step(&first->site)) {
    fprintf(stderr, " with the mask 0x%08llx", (unsigned long long)first->mask);
    dvm_simt_print_set(block, ", for ", &missing);
  }
  fputc('\n', stderr);
}

DVM_SIMT void dvm_simt_print_heading(const dvm_simt_block *block, const char *fault) {
  fprintf(stderr, "devmint: in block (%u, %u, %u), %s\n", block->index.x, block->index.y,
      block->index.z, fault);
}

/* Where each thread is. None may be running. */
DVM_SIMT void dvm_simt_print_block(const dvm_simt_block *block, const char *fault) {
  const unsigned most_groups = 16;
  dvm_simt_set left = {{0}};
  dvm_simt_set returned = {{0}};
  for (unsigned warp = 0; warp * block->lanes < block->size; warp++) {
    left.in_warp[warp] = block->warps[warp].live;
    returned.in_warp[warp] = ~block->warps[warp].live;
  }
  dvm_simt_print_heading(block, fault);
  if (!block->now->thread && dvm_simt_is_instruction(&block->now->site)) {
    dvm_simt_print_site(&block->now->site);
    fprintf(stderr, "a thread spins before later ones have started; under a seed they would\n");
    return;
  }
  for (unsigned number = 0, groups = 0; number < block->size && groups < most_groups; number++) {
    if (dvm_simt_has(block, &left, number)) {
      dvm_simt_print_group(block, &block->threads[number], &left);
      groups++;
    }
  }
  if (dvm_simt_print_set(block, "  elsewhere: ", &left)) {
    fputc('\n', stderr);
  }
  if (dvm_simt_print_set(block, "  returned: ", &returned)) {
    fputc('\n', stderr);
  }
}

/* Of the blocks that fail at once, one reports. */
DVM_SIMT void dvm_simt_begin_report(dvm_simt_block *block) {
  if (block->is_scouting) {
    _Exit(0);
  }
  if (__atomic_exchange_n(&block->grid->has_failed, 1, __ATOMIC_ACQ_REL)) {
    for (;;) {
      dvm_simt_sleep(1000);
    }
  }
  fflush(stdout);
}

DVM_SIMT __attribute__((noreturn)) void dvm_simt_end_report(const dvm_simt_block *block) {
  if (block->grid->seed) {
    fprintf(stderr, "  the seed was %llu\n", (unsigned long long)block->grid->seed);
  }
  dvm_simt_stop();
}

/* For a block in which no thread can go on. */
DVM_SIMT_APART __attribute__((noreturn)) void dvm_simt_report_block(dvm_simt_block *block) {
  dvm_simt_begin_report(block);
  dvm_simt_print_block(block,
      block->barriers_differ ? "threads wait at different barriers"
                             : "deadlock: a mask names a live lane that never takes part");
  dvm_simt_end_report(block);
}

DVM_SIMT_APART __attribute__((noreturn)) void dvm_simt_report_call(
    dvm_simt_block *block, const dvm_simt_thread *thread, const char *fault) {
  dvm_simt_begin_report(block);
  dvm_simt_print_heading(block, fault);
  dvm_simt_print_site(&thread->site);
  fprintf(stderr, "thread ");
  dvm_simt_print_thread(block, thread->number);
  fprintf(stderr, ", which is lane %u of %u, enters %s with the mask 0x%08llx\n",
      thread->number % block->lanes, block->lanes, dvm_simt_call_name(thread),
      (unsigned long long)thread->mask);
  dvm_simt_end_report(block);
}

DVM_SIMT_APART __attribute__((noreturn)) void dvm_simt_report_order(
    dvm_simt_block *block, const dvm_simt_thread *thread) {
  dvm_simt_set left = {{0}};
  const unsigned warp = dvm_simt_warp_of(block, thread->number);
  left.in_warp[warp] = block->warps[warp].undecided | dvm_simt_bit_of(block, thread->number);
  dvm_simt_begin_report(block);
  dvm_simt_print_heading(block, "the order of calls without a mask cannot be known");
  while (left.in_warp[warp]) {
    const unsigned lane = (unsigned)__builtin_ctzll(left.in_warp[warp]);
    dvm_simt_print_group(block, dvm_simt_lanes_of(block, warp) + lane, &left);
  }
  fprintf(stderr, "  put __syncwarp() where the lanes come together again, or give masks\n");
  dvm_simt_end_report(block);
}

DVM_SIMT_APART __attribute__((noreturn)) void dvm_simt_report_large_grid(
    dvm_simt_block *block, const dvm_simt_thread *thread) {
  dvm_simt_begin_report(block);
  dvm_simt_print_heading(block, "deadlock: the grid is too large for a barrier");
  dvm_simt_print_site(&thread->site);
  fprintf(stderr, "it has %llu blocks, and no more than %u of this size run at once\n",
      (unsigned long long)block->grid->block_count, block->grid->most_workers);
  dvm_simt_end_report(block);
}

/* Once in a launch, for a grid that may be stuck, or at work in ways that nothing shows. */
DVM_SIMT void dvm_simt_warn(const dvm_simt_block *block) {
  if (!__atomic_exchange_n(&block->grid->has_warned, 1, __ATOMIC_ACQ_REL)) {
    dvm_simt_print_block(block, "threads may be stuck, but the launch goes on");
    fprintf(stderr, "  for %llu s no thread has returned, and no atomic has changed memory\n",
        (unsigned long long)block->idle.microseconds / 1000000);
  }
}

/* For a grid in which every block spins. Each stops once it sees that the launch has failed. */
DVM_SIMT_APART __attribute__((noreturn)) void dvm_simt_report_grid(dvm_simt_block *block) {
  const unsigned most_blocks = 4;
  dvm_simt_grid *grid = block->grid;
  dvm_simt_begin_report(block);
  block->is_frozen = 1;
  dvm_simt_sleep(200);
  dvm_simt_lock(&grid->lock);
  unsigned shown = 0;
  for (unsigned i = 0; i < grid->worker_count && shown < most_blocks; i++) {
    const dvm_simt_block *each = grid->workers[i];
    if (!each->is_done && (grid->seed || DVM_SIMT_LOAD(each->is_frozen))) {
      dvm_simt_print_block(each, "deadlock: threads spin, and nothing changes");
      shown++;
    }
  }
  if (grid->workers_left > shown) {
    fprintf(stderr, "  %u more blocks spin too\n", grid->workers_left - shown);
  }
  if (grid->claimed < grid->block_count) {
    fprintf(stderr, "  %llu blocks have not started, since no more than %u run at once\n",
        (unsigned long long)(grid->block_count - grid->claimed), grid->worker_count);
  }
  fprintf(stderr, "  DEVMINT_HOST_PATIENCE sets the %llu s for which a launch may spin\n",
      (unsigned long long)grid->patience_seconds);
  dvm_simt_end_report(block);
}

#endif
