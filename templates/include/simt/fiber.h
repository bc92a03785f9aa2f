/* For launch.h: fibers, which are stacks that take turns on one thread of the system. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_FIBER_H
#define DEVMINT_SIMT_FIBER_H

#include "system.h"

#ifndef DEVMINT_HOST_STACK_BYTES
#define DEVMINT_HOST_STACK_BYTES (sizeof(void *) < 8 ? 128 << 10 : 576 << 10)
#endif

#if defined(_WIN32)
DVM_SIMT_IMPORT(void *, CreateFiberEx, 20, size_t, size_t, unsigned long,
    void(DVM_SIMT_CALLED_BY_SYSTEM *)(void *), void *);
DVM_SIMT_IMPORT(void *, ConvertThreadToFiber, 4, void *);
DVM_SIMT_IMPORT(int, ConvertFiberToThread, 0, void);
DVM_SIMT_IMPORT(void, SwitchToFiber, 4, void *);
DVM_SIMT_IMPORT(void, DeleteFiber, 4, void *);
#else
#include <sys/mman.h>
#if defined(__x86_64__) && !defined(__ILP32__)
#define DVM_SIMT_OWN_SWITCH
#endif
#if !defined(DVM_SIMT_OWN_SWITCH) || (defined(__CET__) && __CET__ & 2)
#define DVM_SIMT_LIBCS_SWITCH
#include <ucontext.h>
#endif
#endif

#if DVM_SIMT_ASAN
DVM_SIMT_C void __sanitizer_start_switch_fiber(void **, const void *, size_t);
DVM_SIMT_C void __sanitizer_finish_switch_fiber(void *, const void **, size_t *);
#elif DVM_SIMT_TSAN
DVM_SIMT_C void *__tsan_get_current_fiber(void);
DVM_SIMT_C void *__tsan_create_fiber(unsigned);
DVM_SIMT_C void __tsan_destroy_fiber(void *);
DVM_SIMT_C void __tsan_switch_to_fiber(void *, unsigned);
DVM_SIMT_C void __tsan_set_fiber_name(void *, const char *);
#endif

typedef struct {
  void *context; /* the stack pointer, the C library's record, or Windows' handle */
  const void *stack, *top; /* the kernel's frames lie between them */
  size_t stack_bytes;
  void *sanitizer; /* its fake stack, or its thread */
} dvm_simt_fiber;

#ifdef DVM_SIMT_OWN_SWITCH
#ifdef __clang__
#define DVM_SIMT_OPAQUE __attribute__((noinline))
#else
#define DVM_SIMT_OPAQUE __attribute__((noipa, optimize("no-stack-protector")))
#endif
/* Takes where to leave the stack pointer, the next one, and what the call that stopped there gives.
 * It ends in a jump, since the processor would predict a return to this fiber's caller. */
static DVM_SIMT_OPAQUE DVM_SIMT_UNWATCHED
    __attribute__((naked, unused, no_instrument_function, no_profile_instrument_function)) dvm_u64
    dvm_simt_swap_stacks(__attribute__((unused)) void **from, __attribute__((unused)) void *to,
        __attribute__((unused)) dvm_u64 result) {
  __asm__("{push %%rbp; push %%rbx; push %%r12; push %%r13; push %%r14; push %%r15\n"
          "mov %%rsp, (%%rdi); mov %%rsi, %%rsp\n"
          "pop %%r15; pop %%r14; pop %%r13; pop %%r12; pop %%rbx; pop %%rbp\n"
          "mov %%rdx, %%rax; pop %%rcx; notrack jmp *%%rcx"
          "|push rbp; push rbx; push r12; push r13; push r14; push r15\n"
          "mov [rdi], rsp; mov rsp, rsi\n"
          "pop r15; pop r14; pop r13; pop r12; pop rbx; pop rbp\n"
          "mov rax, rdx; pop rcx; notrack jmp rcx}" ::);
}
#endif

/* Only the C library can switch a shadow stack too. Without one, this instruction does nothing. */
DVM_SIMT int dvm_simt_needs_libcs_switch(void) {
#if defined(DVM_SIMT_OWN_SWITCH) && defined(DVM_SIMT_LIBCS_SWITCH)
  dvm_u64 shadow_stack = 0;
  __asm__("rdsspq %0" : "+r"(shadow_stack));
  return shadow_stack != 0;
#elif defined(DVM_SIMT_OWN_SWITCH)
  return 0;
#else
  return 1;
#endif
}

/* A fiber calls this whenever it gets the thread. */
DVM_SIMT void dvm_simt_arrive(dvm_simt_fiber *self) {
#if DVM_SIMT_ASAN
  __sanitizer_finish_switch_fiber(self->sanitizer, NULL, NULL);
#endif
  /* Fibers take turns in ThreadSanitizer's 255 slots. Only a release records which one this has
   * now, and without that record its races go unreported. Nothing acquires the address. */
  DVM_SIMT_RELEASE(self);
}

/* `*result` is what `to` gets, and `*own_result` what `from` does once it has the thread again. */
DVM_SIMT dvm_u64 dvm_simt_switch(
    dvm_simt_fiber *from, dvm_simt_fiber *to, dvm_u64 result, const dvm_u64 *own_result) {
#if DVM_SIMT_ASAN
  __sanitizer_start_switch_fiber(&from->sanitizer, to->stack, to->stack_bytes);
#elif DVM_SIMT_TSAN
  const unsigned without_ordering = 1;
  __tsan_switch_to_fiber(to->sanitizer, without_ordering);
#endif
  if (dvm_simt_needs_libcs_switch()) {
#if defined(_WIN32)
    dvm_simt_SwitchToFiber(to->context);
#elif defined(DVM_SIMT_LIBCS_SWITCH)
    swapcontext((ucontext_t *)from->context, (ucontext_t *)to->context);
#endif
    result = *own_result;
  } else {
#ifdef DVM_SIMT_OWN_SWITCH
    result = dvm_simt_swap_stacks(&from->context, to->context, result);
#endif
  }
  dvm_simt_arrive(from);
  return result;
}

typedef void(DVM_SIMT_CALLED_BY_SYSTEM *dvm_simt_fiber_main)(void *);
#ifdef DVM_SIMT_LIBCS_SWITCH
typedef ucontext_t dvm_simt_registers;
#else
typedef char dvm_simt_registers;
#endif

#ifdef _WIN32

DVM_SIMT void dvm_simt_adopt_thread(dvm_simt_fiber *home, dvm_simt_registers *room) {
  (void)room;
  home->context = dvm_simt_ConvertThreadToFiber(NULL);
  dvm_simt_require(home->context != NULL, "a fiber");
}

DVM_SIMT void dvm_simt_disown_thread(void) {
  dvm_simt_ConvertFiberToThread();
}

DVM_SIMT void dvm_simt_open_fiber(
    dvm_simt_fiber *fiber, dvm_simt_fiber_main body, unsigned number) {
  (void)number;
  fiber->context = dvm_simt_CreateFiberEx(0, DEVMINT_HOST_STACK_BYTES, 0, body, NULL);
  dvm_simt_require(fiber->context != NULL, "a thread's stack");
}

DVM_SIMT void dvm_simt_close_fiber(dvm_simt_fiber *fiber) {
  dvm_simt_DeleteFiber(fiber->context);
}

#else

/* Each guard costs two of the 65,530 mappings that Linux allows a process. */
DVM_SIMT_ONE int dvm_simt_guards_left = 16384;
enum { DVM_SIMT_GUARD_BYTES = 64 << 10 };

/* Strict C hides these. */
#ifdef MAP_ANONYMOUS
enum { DVM_SIMT_NO_FILE = MAP_ANONYMOUS, DVM_SIMT_FOR_STACK = MAP_NORESERVE | MAP_STACK };
#else
enum { DVM_SIMT_NO_FILE = 0x20, DVM_SIMT_FOR_STACK = 0x4000 | 0x20000 };
#endif
int dvm_simt_madvise(void *, size_t, int) DVM_SYMBOL("madvise");
enum { DVM_SIMT_NO_HUGE_PAGES = 15 };

DVM_SIMT void dvm_simt_adopt_thread(dvm_simt_fiber *home, dvm_simt_registers *room) {
#if DVM_SIMT_ASAN
  /* Only a switch tells where the thread's own stack is. */
  __sanitizer_start_switch_fiber(&home->sanitizer, NULL, 0);
  __sanitizer_finish_switch_fiber(home->sanitizer, &home->stack, &home->stack_bytes);
  __sanitizer_start_switch_fiber(&home->sanitizer, home->stack, home->stack_bytes);
  dvm_simt_arrive(home);
#elif DVM_SIMT_TSAN
  home->sanitizer = __tsan_get_current_fiber();
#endif
  home->context = room;
}

DVM_SIMT void dvm_simt_disown_thread(void) {}

/* `body` gets no argument, and must not return. */
DVM_SIMT void dvm_simt_open_fiber(
    dvm_simt_fiber *fiber, dvm_simt_fiber_main body, unsigned number) {
  /* An odd number of pages, and tops at different places in a page, keep the stacks out of each
   * other's sets in the caches. */
  const size_t bytes = (DEVMINT_HOST_STACK_BYTES + DVM_SIMT_GUARD_BYTES) / 8192 * 8192 + 4096;
  char *mapping = (char *)mmap(NULL, bytes, PROT_READ | PROT_WRITE,
      MAP_PRIVATE | DVM_SIMT_NO_FILE | DVM_SIMT_FOR_STACK, -1, 0);
  dvm_simt_require(mapping != MAP_FAILED, "a thread's stack");
  if (__atomic_fetch_sub(&dvm_simt_guards_left, 1, __ATOMIC_RELAXED) > 0) {
    mprotect(mapping, DVM_SIMT_GUARD_BYTES, PROT_NONE);
  } else {
    dvm_simt_madvise(mapping, bytes, DVM_SIMT_NO_HUGE_PAGES);
  }
  fiber->stack = mapping + DVM_SIMT_GUARD_BYTES;
  fiber->stack_bytes = bytes - DVM_SIMT_GUARD_BYTES;
  void *top = mapping + bytes - (size_t)(number * 3 % 56) * 64;
  if (dvm_simt_needs_libcs_switch()) {
#ifdef DVM_SIMT_LIBCS_SWITCH
    ucontext_t *registers = (ucontext_t *)top - 1;
    getcontext(registers);
    registers->uc_stack.ss_sp = mapping + DVM_SIMT_GUARD_BYTES;
    registers->uc_stack.ss_size = (size_t)((char *)registers - mapping) - DVM_SIMT_GUARD_BYTES;
    makecontext(registers, (void (*)(void))body, 0);
    fiber->context = registers;
#endif
  } else {
    /* Six registers, the address to go to, and a null one to return to, which ends a backtrace. */
    dvm_simt_fiber_main *frame = (dvm_simt_fiber_main *)top - 8;
    frame[6] = body;
    fiber->context = (void *)frame;
  }
#if DVM_SIMT_TSAN
  fiber->sanitizer = __tsan_create_fiber(0);
#endif
}

DVM_SIMT void dvm_simt_close_fiber(dvm_simt_fiber *fiber) {
#if DVM_SIMT_ASAN
  /* A fake stack is freed by a switch that leaves it for good. */
  void *own = NULL;
  const void *stack = NULL;
  size_t bytes = 0;
  __sanitizer_start_switch_fiber(&own, fiber->stack, fiber->stack_bytes);
  __sanitizer_finish_switch_fiber(fiber->sanitizer, &stack, &bytes);
  __sanitizer_start_switch_fiber(NULL, stack, bytes);
  __sanitizer_finish_switch_fiber(own, NULL, NULL);
#elif DVM_SIMT_TSAN
  __tsan_destroy_fiber(fiber->sanitizer);
#endif
  munmap((char *)fiber->stack - DVM_SIMT_GUARD_BYTES, fiber->stack_bytes + DVM_SIMT_GUARD_BYTES);
  __atomic_fetch_add(&dvm_simt_guards_left, 1, __ATOMIC_RELAXED);
}

#endif

#endif
