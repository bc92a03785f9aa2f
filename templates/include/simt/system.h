/* For launch.h: threads, signals between them, and time, on POSIX and Windows. Some functions are
 * declared here, since <unistd.h> and <windows.h> would take names from the program's kernels. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_SYSTEM_H
#define DEVMINT_SIMT_SYSTEM_H

#include "thread.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
#define DVM_SIMT_C extern "C"
#else
#define DVM_SIMT_C
#endif

#define DVM_SIMT_LOAD(place) __atomic_load_n(&(place), __ATOMIC_ACQUIRE)
#define DVM_SIMT_STORE(place, value) __atomic_store_n(&(place), value, __ATOMIC_RELEASE)

/* Tell ThreadSanitizer that what came before a release of an address precedes an acquire of it. */
#if DVM_SIMT_TSAN
DVM_SIMT_C void __tsan_acquire(void *);
DVM_SIMT_C void __tsan_release(void *);
#define DVM_SIMT_RELEASE(address) __tsan_release((void *)(address))
#define DVM_SIMT_ACQUIRE(address) __tsan_acquire((void *)(address))
#else
#define DVM_SIMT_RELEASE(address) (void)(address)
#define DVM_SIMT_ACQUIRE(address) (void)(address)
#endif

/* The status of a program that stops for a report is that of abort. */
DVM_SIMT __attribute__((noreturn)) void dvm_simt_stop(void) {
  fflush(NULL);
  abort();
}

DVM_SIMT void dvm_simt_require(int has_it, const char *what) {
  if (!has_it) {
    fprintf(stderr, "devmint: the system refused %s in the middle of a launch\n", what);
    dvm_simt_stop();
  }
}

#ifdef _WIN32

#if defined(__i386__)
#define DVM_SIMT_WINDOWS(name, bytes) __asm__("_" #name "@" #bytes)
#define DVM_SIMT_CALLED_BY_SYSTEM __attribute__((stdcall))
#else
#define DVM_SIMT_WINDOWS(name, bytes) __asm__(#name)
#define DVM_SIMT_CALLED_BY_SYSTEM
#endif
#define DVM_SIMT_IMPORT(Result, name, bytes, ...) \
  Result DVM_SIMT_CALLED_BY_SYSTEM dvm_simt_##name(__VA_ARGS__) DVM_SIMT_WINDOWS(name, bytes)

typedef void *dvm_simt_task;
typedef void *dvm_simt_signal;
typedef unsigned long dvm_simt_task_result;
typedef dvm_simt_task_result(DVM_SIMT_CALLED_BY_SYSTEM *dvm_simt_task_main)(void *);

DVM_SIMT_IMPORT(void *, CreateThread, 24, void *, size_t, dvm_simt_task_main, void *, unsigned long,
    unsigned long *);
DVM_SIMT_IMPORT(void *, CreateSemaphoreA, 16, void *, long, long, const char *);
DVM_SIMT_IMPORT(int, ReleaseSemaphore, 12, void *, long, long *);
DVM_SIMT_IMPORT(unsigned long, WaitForSingleObject, 8, void *, unsigned long);
DVM_SIMT_IMPORT(int, CloseHandle, 4, void *);
DVM_SIMT_IMPORT(void, Sleep, 4, unsigned long);
DVM_SIMT_IMPORT(unsigned long long, GetTickCount64, 0, void);
DVM_SIMT_IMPORT(unsigned long, GetActiveProcessorCount, 4, unsigned short);

DVM_SIMT int dvm_simt_start_task(
    dvm_simt_task *task, dvm_simt_task_main body, void *argument, size_t variable_bytes) {
  (void)variable_bytes;
  *task = dvm_simt_CreateThread(NULL, 0, body, argument, 0, NULL);
  return *task != NULL;
}

DVM_SIMT void dvm_simt_open_signal(dvm_simt_signal *signal) {
  *signal = dvm_simt_CreateSemaphoreA(NULL, 0, 1, NULL);
}

DVM_SIMT void dvm_simt_close_signal(dvm_simt_signal *signal) {
  dvm_simt_CloseHandle(*signal);
}

DVM_SIMT void dvm_simt_send(dvm_simt_signal *signal) {
  dvm_simt_ReleaseSemaphore(*signal, 1, NULL);
}

DVM_SIMT int dvm_simt_receive(dvm_simt_signal *signal, unsigned microseconds) {
  return dvm_simt_WaitForSingleObject(*signal, microseconds / 1000) == 0;
}

DVM_SIMT void dvm_simt_join_task(dvm_simt_task task) {
  dvm_simt_WaitForSingleObject(task, 0xffffffff);
  dvm_simt_CloseHandle(task);
}

DVM_SIMT void dvm_simt_sleep(unsigned milliseconds) {
  dvm_simt_Sleep(milliseconds);
}

DVM_SIMT dvm_u64 dvm_simt_microseconds(void) {
  return dvm_simt_GetTickCount64() * 1000;
}

DVM_SIMT unsigned dvm_simt_cores(void) {
  const unsigned short every_group = 0xffff;
  return (unsigned)dvm_simt_GetActiveProcessorCount(every_group);
}

#else

#include <pthread.h>
#include <sched.h>
#include <time.h>

#ifndef CLOCK_MONOTONIC
#error "<devmint/launch.h> needs POSIX's threads and clocks. Compile with -pthread."
#endif

#define DVM_SIMT_CALLED_BY_SYSTEM
typedef pthread_t dvm_simt_task;
typedef void *dvm_simt_task_result;

/* Not a semaphore, whose timed wait strict C does not declare. */
typedef struct {
  pthread_mutex_t mutex;
  pthread_cond_t changed;
  int is_sent;
} dvm_simt_signal;

/* The thread's variables come out of its stack. */
DVM_SIMT int dvm_simt_start_task(
    dvm_simt_task *task, void *(*body)(void *), void *argument, size_t variable_bytes) {
  const size_t stack_bytes = variable_bytes + (2 << 20);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, (stack_bytes | 0xffff) + 1);
  const int has_started = pthread_create(task, &attributes, body, argument) == 0;
  pthread_attr_destroy(&attributes);
  return has_started;
}

DVM_SIMT void dvm_simt_open_signal(dvm_simt_signal *signal) {
  pthread_mutex_init(&signal->mutex, NULL);
  pthread_cond_init(&signal->changed, NULL);
  signal->is_sent = 0;
}

DVM_SIMT void dvm_simt_close_signal(dvm_simt_signal *signal) {
  pthread_mutex_destroy(&signal->mutex);
  pthread_cond_destroy(&signal->changed);
}

DVM_SIMT void dvm_simt_send(dvm_simt_signal *signal) {
  pthread_mutex_lock(&signal->mutex);
  signal->is_sent = 1;
  pthread_cond_signal(&signal->changed);
  pthread_mutex_unlock(&signal->mutex);
}

/* May give up early. */
DVM_SIMT int dvm_simt_receive(dvm_simt_signal *signal, unsigned microseconds) {
  struct timespec until;
  clock_gettime(CLOCK_REALTIME, &until);
  const dvm_u64 nanoseconds = (dvm_u64)until.tv_nsec + (dvm_u64)microseconds * 1000;
  until.tv_sec += (time_t)(nanoseconds / 1000000000);
  until.tv_nsec = (long)(nanoseconds % 1000000000);
  pthread_mutex_lock(&signal->mutex);
  if (!signal->is_sent) {
    pthread_cond_timedwait(&signal->changed, &signal->mutex, &until);
  }
  const int was_sent = signal->is_sent;
  signal->is_sent = 0;
  pthread_mutex_unlock(&signal->mutex);
  return was_sent;
}

DVM_SIMT void dvm_simt_join_task(dvm_simt_task task) {
  pthread_join(task, NULL);
}

/* For no time, it gives way to another thread. */
DVM_SIMT void dvm_simt_sleep(unsigned milliseconds) {
  if (milliseconds == 0) {
    sched_yield();
    return;
  }
  const struct timespec span = {
      (time_t)(milliseconds / 1000), (long)(milliseconds % 1000) * 1000000};
  nanosleep(&span, NULL);
}

DVM_SIMT dvm_u64 dvm_simt_microseconds_on(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (dvm_u64)now.tv_sec * 1000000 + (dvm_u64)now.tv_nsec / 1000;
}
#define dvm_simt_microseconds() dvm_simt_microseconds_on(CLOCK_MONOTONIC)

#ifdef __linux__
int dvm_simt_sched_getaffinity(int, size_t, void *) DVM_SYMBOL("sched_getaffinity");

/* Those that this thread may use. */
DVM_SIMT unsigned dvm_simt_cores(void) {
  dvm_u64 allowed[128];
  unsigned count = 0;
  if (dvm_simt_sched_getaffinity(0, sizeof allowed, allowed) != 0) {
    return 1;
  }
  for (unsigned i = 0; i < 128; i++) {
    count += allowed[i] ? (unsigned)__builtin_popcountll(allowed[i]) : 0;
  }
  return count;
}
#else
#error "<devmint/launch.h> is for Linux and Windows."
#endif

#endif

/* Not the system's lock, which to ThreadSanitizer would order the blocks that take it. */
DVM_SIMT void dvm_simt_lock(int *lock) {
  while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE)) {
    dvm_simt_sleep(0);
  }
}

DVM_SIMT void dvm_simt_unlock(int *lock) {
  __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
}

#endif
