/* For launch.h: takes the turn from a thread that keeps it, and so may spin on a volatile variable.
 *
 * The thread that launched sends a signal to a worker whose turn has not changed. The handler lets
 * other threads run only where that can harm no library: in a loop that changes nothing, in the
 * program's own code, or while the thread sleeps. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_PREEMPT_H
#define DEVMINT_SIMT_PREEMPT_H

#include "block.h"

#ifdef DVM_SIMT_OWN_SWITCH

/* Linux's records on x86-64. <signal.h> would bring <unistd.h>, and hides some from strict C. */
typedef struct {
  void (*handler)(int, void *, void *);
  dvm_u64 blocked[16];
  int flags;
  void *restorer;
} dvm_simt_action;

typedef struct {
  dvm_u16 control, status[11];
  dvm_u32 vector_control, unused;
  dvm_u64 values[48];
} dvm_simt_floats;

typedef struct {
  dvm_i64 before[5], general[13], rax, rcx;
  const dvm_u64 *stack;
  const dvm_u8 *instruction;
  dvm_u64 between[6];
  const dvm_simt_floats *floats;
} dvm_simt_interrupted;

/* Under its usual name, ThreadSanitizer would hold the signal back until the loop had ended. */
#if DVM_SIMT_TSAN
int dvm_simt_sigaction(int, const dvm_simt_action *, dvm_simt_action *) DVM_SYMBOL("__sigaction");
#else
int dvm_simt_sigaction(int, const dvm_simt_action *, dvm_simt_action *) DVM_SYMBOL("sigaction");
#endif
int dvm_simt_mask_signals(int, const dvm_u64 *, dvm_u64 *) DVM_SYMBOL("pthread_sigmask");
int dvm_simt_interrupt(dvm_simt_task, int) DVM_SYMBOL("pthread_kill");
int *dvm_simt_errno(void) DVM_SYMBOL("__errno_location");

enum { DVM_SIMT_FUTEX = 202, DVM_SIMT_WAS_INTERRUPTED = -4 };

/* In microseconds. */
enum { DVM_SIMT_LOOK = 10000, DVM_SIMT_QUICK_LOOK = 30, DVM_SIMT_SHORTEST_TURN = 1000 };

DVM_SIMT dvm_u64 dvm_simt_turn_of(const volatile dvm_simt_block *block) {
  return (block->next_block * DVM_SIMT_MOST_THREADS + block->row_start) << 32 | block->turns;
}

/* Not through the C library, which a sanitizer watches. */
DVM_SIMT dvm_u64 dvm_simt_own_microseconds(void) {
  long call = 228; /* clock_gettime */
  dvm_u64 time[2] = {0, 0};
  __asm__ volatile("syscall"
      : "+a"(call)
      : "D"(CLOCK_THREAD_CPUTIME_ID), "S"(time)
      : "rcx", "r11", "cc", "memory");
  return time[0] * 1000000 + time[1] / 1000;
}

/* The signal has ended a call of the system, or that will start again. */
DVM_SIMT int dvm_simt_is_in_system(const dvm_simt_interrupted *at) {
  const dvm_u8 *call = at->instruction - (at->rax == DVM_SIMT_WAS_INTERRUPTED ? 2 : 0);
  return call[0] == 0x0f && call[1] == 0x05;
}

DVM_SIMT int dvm_simt_sleeps(const dvm_simt_interrupted *at) {
  return (at->rax == DVM_SIMT_FUTEX || at->rax == DVM_SIMT_WAS_INTERRUPTED) &&
      dvm_simt_is_in_system(at);
}

DVM_SIMT int dvm_simt_is_in_program(const dvm_simt_program *program, const void *instruction) {
  for (unsigned i = 0; i < program->count; i++) {
    if ((size_t)instruction - program->code[i].start <
        program->code[i].end - program->code[i].start) {
      return 1;
    }
  }
  return 0;
}

DVM_SIMT dvm_u64 dvm_simt_state_at(const dvm_simt_interrupted *at, const dvm_simt_fiber *fiber) {
  const size_t red_zone = 16;
  dvm_u64 hash = dvm_simt_hash(1, at->general, (const void *)(&at->stack + 1));
  hash = dvm_simt_hash(hash, at->floats->values, at->floats + 1);
  return dvm_simt_hash(hash, at->stack - red_zone, fiber->top);
}

DVM_SIMT void dvm_simt_take_turn(
    dvm_simt_block *block, const dvm_simt_interrupted *at, dvm_u8 running, dvm_u64 state) {
  dvm_simt_site site;
  const int error = *dvm_simt_errno();
  const unsigned x = block->thread_index->x;
  /* Linux gave the handler modes of its own, in which the other threads would run. */
  __asm__ volatile(
      "ldmxcsr %0; fldcw %1" ::"m"(at->floats->vector_control), "m"(at->floats->control));
  dvm_simt_copy_site(&site, &block->now->site);
  block->now->site.file = DVM_SIMT_NO_SOURCE;
  block->now->site.place = (DVM_ADDRESS_TYPE)at->instruction << 4;
  block->has_polled = 1;
  block->idle.state = state;
  DVM_SIMT_STORE(block->grid->has_spun, 1);
  if (running == DVM_SIMT_IN_KERNEL) {
    dvm_simt_step_back(block);
  } else {
    /* Nothing tells which thread this is, so only other blocks can go on. */
    dvm_simt_note_state(&block->idle, block->threads);
    dvm_simt_give_way_slowly(block, &block->block_end);
  }
  dvm_simt_copy_site(&block->now->site, &site);
  block->thread_index->x = x;
  *dvm_simt_errno() = error;
}

DVM_SIMT_APART void dvm_simt_sample(int signal, void *information, void *context) {
  const dvm_simt_interrupted *at = (const dvm_simt_interrupted *)context;
  dvm_simt_block *block = dvm_simt_now.block;
  const dvm_u8 running = __atomic_exchange_n(&dvm_simt_now.running, 0, __ATOMIC_ACQUIRE);
  (void)signal, (void)information;
  if (running == DVM_SIMT_IN_SCHEDULER) {
    return;
  }
  dvm_simt_grid *grid = block->grid;
  dvm_simt_watch *watch = &block->watch;
  const size_t height = (size_t)at->stack - (size_t)block->running->stack;
  const dvm_u64 state =
      height < block->running->stack_bytes ? dvm_simt_state_at(at, block->running) : 0;
  const dvm_u64 now = dvm_simt_own_microseconds();
  const dvm_u64 turn = dvm_simt_turn_of(block) + block->thread_index->x;
  const int sleeps = dvm_simt_sleeps(at);
  /* A thread that a debugger or a busy machine has held up has not changed either. */
  const int spins = turn == watch->turn && state == watch->state && !dvm_simt_is_in_system(at) &&
      now - watch->last_sample >= DVM_SIMT_QUICK_LOOK / 2;
  const dvm_u64 slept = (dvm_u64)sleeps * DVM_SIMT_LOOK;
  watch->turn_start = turn == watch->turn ? watch->turn_start - slept : now;
  watch->turn = turn;
  watch->state = state;
  /* A spin that counts its rounds looks like work. */
  const int is_long = now - watch->turn_start > watch->patience;
  if (spins || is_long) {
    DVM_SIMT_STORE(grid->quick_looks, 64);
  }
  /* The scheduler itself would wait for the locks that ThreadSanitizer's code holds. */
  const int is_harmless = dvm_simt_is_in_program(&grid->program, at->instruction) ||
      (!DVM_SIMT_TSAN && (spins || sleeps));
  if (state && is_harmless && (spins || is_long)) {
    watch->patience -= !spins && watch->patience > DVM_SIMT_SHORTEST_TURN ? watch->patience / 2 : 0;
    dvm_simt_now.news |= spins ? DVM_SIMT_HAS_ASKED : 0;
    dvm_simt_take_turn(block, at, running, sleeps ? 0 : state);
    watch->turn = 0;
  }
  watch->last_sample = dvm_simt_own_microseconds();
  dvm_simt_now.running = running;
}

DVM_SIMT_ONE void (*dvm_simt_handler)(int, void *, void *) = 0;

/* Puts the handler on the first signal that the program leaves alone, and gives that, or else 0.
 * A debugger passes these on in silence: SIGURG, SIGWINCH, SIGVTALRM and SIGIO. */
DVM_SIMT int dvm_simt_take_signal(void) {
  const int with_context_restarting_unblocked = 0x50000004;
  for (const char *signal = "\27\34\32\35"; *signal; signal++) {
    dvm_simt_action action = {NULL, {0}, 0, NULL};
    dvm_simt_sigaction(*signal, NULL, &action);
    if (!action.handler) {
      action.handler = dvm_simt_sample;
      action.flags = with_context_restarting_unblocked;
      DVM_SIMT_STORE(dvm_simt_handler, action.handler);
      dvm_simt_sigaction(*signal, &action, NULL);
    }
    if (action.handler == DVM_SIMT_LOAD(dvm_simt_handler)) {
      return *signal;
    }
  }
  return 0;
}

/* The handler may be in a library that is unloaded. */
static __attribute__((destructor)) DVM_SIMT_UNWATCHED void dvm_simt_return_signal(void) {
  const dvm_simt_action usual = {NULL, {0}, 0, NULL};
  if (DVM_SIMT_LOAD(dvm_simt_handler) == dvm_simt_sample) {
    dvm_simt_sigaction(dvm_simt_take_signal(), &usual, NULL);
  }
}

/* For a worker that starts, and has the signals blocked that the caller has. */
DVM_SIMT void dvm_simt_accept_signal(dvm_simt_block *block) {
  const int unblock = 1;
  dvm_u64 signals[16] = {0};
  signals[0] = (dvm_u64)1 << block->grid->signal >> 1;
  dvm_simt_mask_signals(unblock, signals, NULL);
  block->watch.turn = 0;
  block->watch.patience = block->grid->seed ? 100 * DVM_SIMT_LOOK : 20 * DVM_SIMT_LOOK;
}

/* For the thread that launched. Gives the microseconds until it should look again. */
DVM_SIMT unsigned dvm_simt_look_at_workers(dvm_simt_grid *grid) {
  dvm_simt_lock(&grid->lock);
  for (unsigned i = 0; i < grid->worker_count && grid->signal; i++) {
    dvm_simt_block *block = grid->workers[i];
    const dvm_u64 turn = dvm_simt_turn_of(block);
    if (!block->is_done && turn == block->watch.turn_at_last_look) {
      dvm_simt_interrupt(block->task, grid->signal);
    }
    block->watch.turn_at_last_look = turn;
  }
  dvm_simt_unlock(&grid->lock);
  const int is_quick = DVM_SIMT_LOAD(grid->quick_looks) > 0;
  __atomic_fetch_sub(&grid->quick_looks, is_quick, __ATOMIC_RELAXED);
  return is_quick ? +DVM_SIMT_QUICK_LOOK : +DVM_SIMT_LOOK;
}

#else
#define dvm_simt_take_signal() 0
#define dvm_simt_accept_signal(block) (void)0
#define dvm_simt_look_at_workers(grid) 1000000
#endif

#endif
