/* Times float atomic max on an NVIDIA GPU, beside a compare-and-swap loop and integer atomic max.
 */
#include "../../examples/launch/cuda_driver.h"
#include "../../examples/launch/launch.h"
#include "../../examples/launch/support.h"

#include <stdbool.h>
#include <string.h>

enum { THREADS = 1 << 20, BLOCK = 256, REPEATS = 21 };
enum input { RANDOM, RISING, SIGNED, FALLING, INPUTS };

static const char *const INPUT_NAMES[] = {"random", "rising", "signed", "falling"};

static cuda_address cells, values, results;
static void *started, *ended;

static void upload(enum input input, bool wide) {
  double *doubles = allocate(THREADS, sizeof *doubles);
  float *floats = allocate(THREADS, sizeof *floats);
  unsigned short seed[3] = {1, 2, 3};
  for (int i = 0; i < THREADS; i++) {
    const double uniform = erand48(seed);
    const double choices[] = {uniform, i, 2 * uniform - 1, THREADS - i};
    doubles[i] = choices[input];
    floats[i] = (float)choices[input];
  }
  const void *source = wide ? (const void *)doubles : (const void *)floats;
  CUDA(cuMemcpyHtoD_v2, (cuda_address, const void *, size_t), values, source,
      (size_t)THREADS * (wide ? 8 : 4));
  free(doubles);
  free(floats);
}

static int ascending(const void *a, const void *b) {
  return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static double median_milliseconds(const char *way, const char *type, unsigned cell_count) {
  char timed[32];
  char reset[32];
  snprintf(timed, sizeof timed, "%s_%s", way, type);
  snprintf(reset, sizeof reset, "reset_%s", type);
  unsigned mask = cell_count - 1;
  void *arguments[] = {&cells, &values, &results, &mask};
  float times[REPEATS];
  for (int i = 0; i < REPEATS; i++) {
    cuda_start(reset, THREADS / BLOCK, BLOCK, arguments);
    cuda_start("wait_a_while", 1, 1, NULL);
    CUDA(cuEventRecord, (void *, void *), started, NULL);
    cuda_start(timed, THREADS / BLOCK, BLOCK, arguments);
    CUDA(cuEventRecord, (void *, void *), ended, NULL);
    CUDA(cuEventSynchronize, (void *), ended);
    CUDA(cuEventElapsedTime, (float *, void *, void *), &times[i], started, ended);
  }
  qsort(times, REPEATS, sizeof *times, ascending);
  return times[REPEATS / 2];
}

static void print_row(const char *type, enum input input, unsigned cell_count) {
  const double ours = median_milliseconds("devmint", type, cell_count);
  const double loop = median_milliseconds("loop", type, cell_count);
  const double integer = median_milliseconds("integer", type, cell_count);
  const bool missed = ours > 1.15 * loop || (cell_count == 1 && 8 * ours > loop) ||
      (cell_count == THREADS && ours > 1.1 * integer);
  printf("%-4s %-8s %8u %9.4f %9.4f %9.4f %8.3f %8.3f%s\n", type, INPUT_NAMES[input], cell_count,
      ours, loop, integer, ours / loop, ours / integer, missed ? "  misses the goal" : "");
}

int main(int argc, char **argv) {
  launch_open(argc > 1 ? argv[1] : NULL);
  char name[128];
  CUDA(cuDeviceGetName, (char *, int, int), name, sizeof name, 0);
  cuda_address *buffers[] = {&cells, &values, &results};
  for (int i = 0; i < 3; i++) {
    CUDA(cuMemAlloc_v2, (cuda_address *, size_t), buffers[i], (size_t)THREADS * 8);
  }
  CUDA(cuEventCreate, (void **, unsigned), &started, 0);
  CUDA(cuEventCreate, (void **, unsigned), &ended, 0);

  printf("Atomic max from 2^20 threads on %s; median of %d, in ms.\n", name, REPEATS);
  printf(
      "Goal: /loop at most 0.125 on one cell and 1.15 anywhere; /integer at most 1.1 on 2^20.\n");
  printf("%-4s %-8s %8s %9s %9s %9s %8s %8s\n", "type", "input", "cells", "devmint", "loop",
      "integer", "/loop", "/integer");
  for (int wide = 1; wide >= 0; wide--) {
    for (enum input input = RANDOM; input < INPUTS; input++) {
      upload(input, wide);
      const unsigned cell_counts[] = {1, 256, THREADS};
      for (int i = 0; i < 3; i++) {
        print_row(wide ? "f64" : "f32", input, cell_counts[i]);
      }
    }
  }
  return 0;
}
