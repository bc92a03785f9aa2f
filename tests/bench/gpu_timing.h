/* Times kernels of several modules on an NVIDIA GPU, by events. */
#ifndef TESTS_BENCH_GPU_TIMING_H
#define TESTS_BENCH_GPU_TIMING_H

#include "../../examples/launch/cuda_driver.h"
#include "../../examples/launch/launch.h"
#include "../../examples/launch/support.h"

enum { MOST_REPEATS = 21 };

struct timed {
  void *module;
  const char *kernel;
  const char *reset; /* a kernel to run first, untimed, if any */
  unsigned blocks, threads;
  void **arguments;
};

static void *started, *ended;

/* `pause` is the module of pause_kernels.c. */
static inline void start_timing(const char *pause) {
  launch_open(pause);
  char name[128];
  CUDA(cuDeviceGetName, (char *, int, int), name, sizeof name, 0);
  printf("\nOn %s:\n", name);
  CUDA(cuEventCreate, (void **, unsigned), &started, 0);
  CUDA(cuEventCreate, (void **, unsigned), &ended, 0);
}

static inline void *load_module(const char *path) {
  size_t size = 0;
  char *text = read_file(path, &size);
  void *module = NULL;
  CUDA(cuModuleLoadData, (void **, const void *), &module, text);
  free(text);
  return module;
}

static inline cuda_address device_memory(size_t bytes) {
  cuda_address memory = 0;
  CUDA(cuMemAlloc_v2, (cuda_address *, size_t), &memory, bytes);
  return memory;
}

static inline void queue(const struct timed *run, const char *kernel) {
  void *entry = NULL;
  CUDA(cuModuleGetFunction, (void **, void *, const char *), &entry, run->module, kernel);
  CUDA(cuLaunchKernel,
      (void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void *,
          void **, void **),
      entry, run->blocks, 1, 1, run->threads, 1, 1, 0, NULL, run->arguments, NULL);
}

static inline int ascending(const void *a, const void *b) {
  return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static inline double median_milliseconds(const struct timed *run, int repeats) {
  float times[MOST_REPEATS];
  for (int i = 0; i < repeats; i++) {
    if (run->reset) {
      queue(run, run->reset);
    }
    cuda_start("pause", 1, 1, NULL);
    CUDA(cuEventRecord, (void *, void *), started, NULL);
    queue(run, run->kernel);
    CUDA(cuEventRecord, (void *, void *), ended, NULL);
    CUDA(cuEventSynchronize, (void *), ended);
    CUDA(cuEventElapsedTime, (float *, void *, void *), &times[i], started, ended);
  }
  qsort(times, (size_t)repeats, sizeof *times, ascending);
  return times[repeats / 2];
}

#endif
