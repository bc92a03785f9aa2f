/* Runs a kernel over a grid on the host, with real blocks and warps. Compile with -pthread, and
 * give every file of the program the same -DDEVMINT_HOST_WARP=32 or 64. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_LAUNCH_H
#define DEVMINT_LAUNCH_H

#if !defined(DEVMINT_HOST_WARP) && !defined(DEVMINT_WARP_WIDTH_H)
#define DEVMINT_HOST_WARP 32
#endif

#include "config.h"

#if DVM_SINGLE_SOURCE || !DVM_TARGET_HOST
#error "<devmint/launch.h> runs kernels on the host. Compile as plain C or C++, as with -x c++."
#elif !defined(DVM_HOST_LANES)
#error "A devmint header came before <devmint/launch.h>, and made the host one thread. \
Compile with -DDEVMINT_HOST_WARP=32 or 64, or include launch.h first."
#else

#ifdef __cplusplus
#include "compat.h"
#else
#include "devmint.h"
#endif
#include "simt/grid.h"

typedef enum dvm_launch_status {
  DVM_LAUNCH_DONE,
  DVM_LAUNCH_BAD_GRID,
  DVM_LAUNCH_BAD_BLOCK,
  DVM_LAUNCH_TOO_MUCH_SHARED,
  DVM_LAUNCH_NO_KERNEL,
  DVM_LAUNCH_BAD_SETTING,
  DVM_LAUNCH_NO_RESOURCES,
  DVM_LAUNCH_FILE_LACKS_WARP,
  DVM_LAUNCH_LIBRARY_OUT_OF_REACH
} dvm_launch_status;

static inline const char *dvm_launch_message(dvm_launch_status status) {
  switch (status) {
  case DVM_LAUNCH_DONE:
    return "the kernel has run";
  case DVM_LAUNCH_BAD_GRID:
    return "a grid has from 1 to 2147483647 blocks along x, and from 1 to 65535 along y and z";
  case DVM_LAUNCH_BAD_BLOCK:
    return "a block has from 1 to 1024 threads, and at most 64 along z";
  case DVM_LAUNCH_TOO_MUCH_SHARED:
    return "a block has at most " DVM_QUOTE_VALUE(
        DEVMINT_HOST_SHARED_BYTES) " bytes of dynamic shared memory";
  case DVM_LAUNCH_NO_KERNEL:
    return "the kernel is a null pointer";
  case DVM_LAUNCH_BAD_SETTING:
    return "DEVMINT_HOST_SEED, DEVMINT_HOST_CORES and DEVMINT_HOST_PATIENCE must be whole numbers";
  case DVM_LAUNCH_FILE_LACKS_WARP:
    return "a file of the program has devmint's threadIdx, but was compiled without "
           "-DDEVMINT_HOST_WARP";
  case DVM_LAUNCH_LIBRARY_OUT_OF_REACH:
    return "a library has kernels with a threadIdx of their own; link the program with -rdynamic";
  default:
    return "the system has no thread or no memory to spare";
  }
}

DVM_SIMT_OF_THREAD(dvm_u64, dvm_simt_seed) = 0;

/* Shuffles the threads of the calling thread's later launches. With 0, DEVMINT_HOST_SEED decides.
 */
static inline void dvm_launch_seed(dvm_u64 seed) {
  dvm_simt_seed = seed;
}

/* Leaves `value` alone if the environment lacks the name, and gives 0 for what is no number. */
DVM_SIMT int dvm_simt_read_setting(const char *name, dvm_u64 *value) {
  const char *text = getenv(name);
  if (!text || !*text) {
    return 1;
  }
  for (*value = 0; *text >= '0' && *text <= '9'; text++) {
    if (__builtin_mul_overflow(*value, 10U, value) ||
        __builtin_add_overflow(*value, (unsigned)(*text - '0'), value)) {
      return 0;
    }
  }
  return *text == 0;
}

DVM_SIMT dvm_launch_status dvm_simt_check(dvm_dim3 blocks, dvm_dim3 threads, size_t shared_bytes) {
  if (!blocks.x || !blocks.y || !blocks.z || blocks.x > 0x7fffffffU ||
      (blocks.y | blocks.z) > 65535) {
    return DVM_LAUNCH_BAD_GRID;
  }
  const dvm_u64 layer = (dvm_u64)threads.x * threads.y;
  if (!layer || !threads.z || threads.z > 64 || layer > DVM_SIMT_MOST_THREADS / threads.z) {
    return DVM_LAUNCH_BAD_BLOCK;
  }
  return shared_bytes > DEVMINT_HOST_SHARED_BYTES ? DVM_LAUNCH_TOO_MUCH_SHARED : DVM_LAUNCH_DONE;
}

/* `address` is the kernel's, if that is known. */
DVM_SIMT_APART dvm_launch_status dvm_simt_launch(dvm_simt_row row, const void *kernel,
    size_t address, dvm_dim3 blocks, dvm_dim3 threads, size_t shared_bytes) {
  const dvm_launch_status status = dvm_simt_check(blocks, threads, shared_bytes);
  if (status != DVM_LAUNCH_DONE) {
    return status;
  }
  dvm_simt_grid grid;
  __builtin_memset(&grid, 0, sizeof grid);
  grid.program.kernel = address;
  dvm_simt_survey(&grid.program);
  if (grid.program.lacks_switch || grid.program.is_out_of_reach) {
    const dvm_launch_status fault =
        grid.program.lacks_switch ? DVM_LAUNCH_FILE_LACKS_WARP : DVM_LAUNCH_LIBRARY_OUT_OF_REACH;
    /* Many programs ignore the status, and this fault is in the build. */
    fprintf(stderr, "devmint: nothing ran, since %s\n", dvm_launch_message(fault));
    return fault;
  }
  dvm_u64 cores = 0;
  grid.patience_seconds = 5;
  if (!dvm_simt_read_setting("DEVMINT_HOST_SEED", &grid.seed) ||
      !dvm_simt_read_setting("DEVMINT_HOST_CORES", &cores) ||
      !dvm_simt_read_setting("DEVMINT_HOST_PATIENCE", &grid.patience_seconds)) {
    return DVM_LAUNCH_BAD_SETTING;
  }
  grid.seed = dvm_simt_seed ? dvm_simt_seed : grid.seed;
  cores = grid.seed ? 1 : cores ? cores : dvm_simt_cores();
  grid.cores = cores < DVM_SIMT_MOST_RESIDENT_BLOCKS ? (unsigned)cores
                                                     : (unsigned)DVM_SIMT_MOST_RESIDENT_BLOCKS;
  grid.row = row;
  grid.kernel = kernel;
  grid.blocks = blocks;
  grid.threads = threads;
  grid.block_count = (dvm_u64)blocks.x * blocks.y * blocks.z;
  grid.shared_bytes = shared_bytes;
  grid.lanes = DVM_HOST_LANES;
  return dvm_simt_run_grid(&grid) ? DVM_LAUNCH_DONE : DVM_LAUNCH_NO_RESOURCES;
}

DVM_SIMT void dvm_simt_enter_thread(unsigned x) {
  threadIdx.x = x;
}

DVM_SIMT int dvm_simt_is_in_loop(void) {
  return !dvm_simt_now.thread;
}

/* Looks again, since a signal may have ended the loop where the compiler saw no call. */
DVM_SIMT int dvm_simt_ends_in_loop(void) {
  dvm_simt_run_in(DVM_SIMT_IN_SCHEDULER);
  return !*(dvm_simt_thread *volatile *)&dvm_simt_now.thread;
}

/* Whether the fiber has another thread to run. */
DVM_SIMT int dvm_simt_resumes_thread(void) {
  dvm_simt_run_in(dvm_simt_now.thread ? DVM_SIMT_IN_KERNEL : DVM_SIMT_IN_SCHEDULER);
  return dvm_simt_now.thread != NULL;
}

/* The body of a dvm_simt_row. A compiler that sees the kernel can inline it, and vectorize. gcc
 * moves a store out of the loop only if that has one way out. */
#define DVM_SIMT_ROW(call) \
  for (;;) { \
    dvm_simt_enter_thread(x); \
    do { \
      call; \
      dvm_simt_enter_thread(++x); \
    } while (x < (dvm_simt_is_in_loop() ? end : 0)); \
    if (dvm_simt_ends_in_loop()) { \
      return 1; \
    } \
    dvm_simt_now.end(dvm_simt_now.block); \
    if (!dvm_simt_resumes_thread()) { \
      return 0; \
    } \
    x = threadIdx.x; \
  }

/* A kernel that is called by its address is never merged with that loop. */
#define DVM_SIMT_BY_ADDRESS(call) \
  (dvm_simt_run_in(DVM_SIMT_IN_KERNEL), call, dvm_simt_run_in(DVM_SIMT_IN_SCHEDULER))

#ifdef __cplusplus
#include "simt/launch_templates.h"
#else

typedef struct {
  void (*function)(void *);
  void *argument;
} dvm_simt_kernel;

static inline int dvm_simt_run_row(const void *kernel, unsigned x, unsigned end) {
  void (*const function)(void *) = ((const dvm_simt_kernel *)kernel)->function;
  void *const argument = ((const dvm_simt_kernel *)kernel)->argument;
  DVM_SIMT_ROW(DVM_SIMT_BY_ADDRESS(function(argument)));
}

/* Calls kernel(argument) in every thread of the grid, and returns when all have. */
static inline dvm_launch_status dvm_launch(void (*kernel)(void *), dvm_dim3 blocks,
    dvm_dim3 threads, size_t shared_bytes, void *argument) {
  const dvm_simt_kernel bound = {kernel, argument};
  return kernel
      ? dvm_simt_launch(dvm_simt_run_row, &bound, (size_t)kernel, blocks, threads, shared_bytes)
      : DVM_LAUNCH_NO_KERNEL;
}

#endif

#endif
#endif
