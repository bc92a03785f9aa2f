/* For launch.h: finds out where some lanes will go, by running them in a copy of the process. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_SCOUT_H
#define DEVMINT_SIMT_SCOUT_H

#include "block.h"

/* The lanes of a warp that wait in one call. */
typedef struct {
  const dvm_simt_thread *first;
  dvm_u64 lanes;
  dvm_u64 reaches; /* a bit for each group whose call they come to, if they go on alone */
} dvm_simt_group;

/* The calls that could end with the lanes of `among` that they have, the earliest line first. */
DVM_SIMT unsigned dvm_simt_find_groups(
    dvm_simt_block *block, unsigned warp, dvm_u64 among, dvm_simt_group *groups) {
  const dvm_simt_warp *state = &block->warps[warp];
  const dvm_simt_thread *lanes = dvm_simt_lanes_of(block, warp);
  dvm_u64 places[64];
  unsigned count = 0;
  while (among) {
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

#ifdef __linux__

int dvm_simt_fork(void) DVM_SYMBOL("fork");
int dvm_simt_waitpid(int, int *, int) DVM_SYMBOL("waitpid");
int dvm_simt_close(int) DVM_SYMBOL("close");
int dvm_simt_setrlimit(int, const unsigned long *) DVM_SYMBOL("setrlimit");
int dvm_simt_kill(int, int) DVM_SYMBOL("kill");

/* Keeps the copy from changing anything that the program could see, and gives whether it has. */
DVM_SIMT int dvm_simt_isolate(const void *answer) {
  enum { CPU_SECONDS = 0, CORE_BYTES = 4, OPEN_FILES = 7, USUAL_FILES = 1024 };
  const unsigned long none[] = {0, 0};
  const unsigned long brief[] = {2, 2};
  FILE *maps = fopen("/proc/self/maps", "r");
  unsigned long start = 0;
  unsigned long end = 0;
  char access[4];
  /* NOLINTNEXTLINE(cert-err34-c,bugprone-unchecked-string-to-number-conversion) */
  while (maps && fscanf(maps, "%lx-%lx %4c%*[^\n]", &start, &end, access) == 3) {
    if (access[1] == 'w' && access[3] == 's' && start != (DVM_ADDRESS_TYPE)answer) {
      mprotect((void *)start, end - start, PROT_READ); /* NOLINT(performance-no-int-to-ptr) */
    }
  }
  for (int file = 0; file < USUAL_FILES; file++) {
    dvm_simt_close(file);
  }
  return maps && dvm_simt_setrlimit(CORE_BYTES, none) == 0 &&
      dvm_simt_setrlimit(OPEN_FILES, none) == 0 && dvm_simt_setrlimit(CPU_SECONDS, brief) == 0;
}

/* Lets one group go on, through whatever it meets, while the others stay where they are. */
DVM_SIMT void dvm_simt_run_ahead(dvm_simt_block *block, unsigned warp, const dvm_simt_group *groups,
    unsigned count, unsigned own, volatile dvm_u64 *reaches) {
  const dvm_simt_warp *state = &block->warps[warp];
  dvm_simt_group loose[64];
  block->is_scouting = 1;
  block->first_ready = block->end_ready;
  block->spinning.count = 0;
  block->now->news = 0;
  dvm_simt_dismiss(block, warp, groups[own].lanes);
  for (unsigned idle_rounds = 0; idle_rounds < 1024 && !dvm_simt_none_is_ready(block);) {
    dvm_simt_run_ready(block);
    dvm_u64 among = state->undecided;
    for (unsigned i = 0; i < count; i++) {
      const dvm_u64 company = i == own
          ? 0
          : dvm_simt_company(dvm_simt_lanes_of(block, warp), groups[i].first, state->waiting);
      *reaches |= (dvm_u64)((company & ~groups[i].lanes) != 0) << i;
      among &= ~company;
    }
    if (dvm_simt_find_groups(block, warp, among, loose)) {
      dvm_simt_dismiss(block, warp, loose[0].lanes);
    }
    idle_rounds += block->spinning.count && !(block->now->news & DVM_SIMT_HAS_CHANGED);
    block->now->news = 0;
    dvm_simt_ready_spinners(block);
  }
}

/* Gives the group's `reaches`, as far as the copy gets before it ends, crashes or takes too long. */
DVM_SIMT dvm_u64 dvm_simt_scout(dvm_simt_block *block, unsigned warp, const dvm_simt_group *groups,
    unsigned count, unsigned own) {
  enum { NO_HANG = 1, KILL = 9, LONGEST_MICROSECONDS = 20000000 };
  dvm_u64 *answer =
      (dvm_u64 *)mmap(NULL, 8, PROT_READ | PROT_WRITE, MAP_SHARED | DVM_SIMT_NO_FILE, -1, 0);
  dvm_simt_require(answer != MAP_FAILED, "memory");
  const int copy = dvm_simt_fork();
  if (copy == 0) {
    if (dvm_simt_isolate(answer)) {
      dvm_simt_run_ahead(block, warp, groups, count, own, answer);
    }
    _Exit(0);
  }
  /* It may wait for a lock that another thread held at the fork. */
  const dvm_u64 start = dvm_simt_microseconds();
  while (copy > 0 && dvm_simt_waitpid(copy, NULL, NO_HANG) == 0) {
    const dvm_u64 passed = dvm_simt_microseconds() - start;
    dvm_simt_sleep(passed > 2000);
    if (passed > LONGEST_MICROSECONDS) {
      dvm_simt_kill(copy, KILL);
    }
  }
  const dvm_u64 reaches = *answer;
  munmap(answer, 8);
  return reaches;
}

#else
#define dvm_simt_scout(block, warp, groups, count, own) 0
#endif

#endif
