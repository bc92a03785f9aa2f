/* For launch.h: learns where a warp's lanes will go, by running them in a copy of the process. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_SCOUT_H
#define DEVMINT_SIMT_SCOUT_H

#include "block.h"
#include "groups.h"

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

DVM_SIMT void dvm_simt_copy_flow(volatile dvm_simt_flow *to, const dvm_simt_flow *from) {
  for (unsigned i = 0; i <= DVM_SIMT_OTHER_CALLS && to->version != from->version; i++) {
    to->names[i] = from->names[i];
    to->before[i] = from->before[i];
  }
  to->count = from->count;
  to->quiet_scouts = from->quiet_scouts;
  to->version = from->version;
}

/* Runs the warp alone to its next barrier, or for a second. Even a wrong order shows true steps. */
DVM_SIMT void dvm_simt_run_ahead(dvm_simt_block *block, unsigned warp, dvm_simt_flow *answer) {
  const dvm_u64 end = dvm_simt_microseconds() + 1000000;
  const unsigned barriers = block->barriers;
  dvm_simt_group groups[64];
  dvm_simt_choice choice;
  block->is_scouting = 1;
  block->first_ready = block->end_ready;
  block->spinning.count = 0;
  for (unsigned idle_rounds = 0; idle_rounds < 1024 && block->barriers == barriers;) {
    const unsigned count = block->spinning.count ? 0 : dvm_simt_find_groups(block, warp, groups);
    const int has_room = dvm_simt_note_groups(block, warp, groups, count);
    dvm_simt_copy_flow(answer, &block->flow);
    if (!has_room || !(count || block->spinning.count) || dvm_simt_microseconds() > end) {
      break;
    }
    if (count) {
      dvm_simt_choose(block, warp, groups, count, &choice);
      dvm_simt_dismiss(block, warp, choice.group->lanes);
    }
    idle_rounds += !count && !(block->now->news & DVM_SIMT_HAS_CHANGED);
    block->now->news = 0;
    dvm_simt_ready_spinners(block);
    dvm_simt_run_ready(block);
  }
  const dvm_u64 stopped = dvm_simt_microseconds() > end ? 0 : block->warps[warp].waiting;
  dvm_simt_note_steps(block, warp, dvm_simt_low_bits(block->lanes) & ~stopped, DVM_SIMT_NO_CALL);
  dvm_simt_copy_flow(answer, &block->flow);
}

/* Adds to the flow, as far as the copy gets before it ends, crashes or takes too long. */
DVM_SIMT void dvm_simt_scout(dvm_simt_block *block, unsigned warp) {
  enum { NO_HANG = 1, KILL = 9, LONGEST_MICROSECONDS = 20000000 };
  dvm_simt_flow *answer = (dvm_simt_flow *)mmap(
      NULL, sizeof *answer, PROT_READ | PROT_WRITE, MAP_SHARED | DVM_SIMT_NO_FILE, -1, 0);
  dvm_simt_require(answer != MAP_FAILED, "memory");
  dvm_simt_copy_flow(answer, &block->flow);
  const int copy = dvm_simt_fork();
  if (copy == 0) {
    if (dvm_simt_isolate(answer)) {
      dvm_simt_run_ahead(block, warp, answer);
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
  dvm_simt_copy_flow(&block->flow, answer);
  munmap(answer, sizeof *answer);
}

#else
#define dvm_simt_scout(block, warp) (void)0
#endif

#endif
