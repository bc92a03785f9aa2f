/* Times float atomic max on an NVIDIA GPU, beside a compare-and-swap loop and integer atomic max.
 */
#include "gpu_timing.h"

#include <stdbool.h>
#include <string.h>

enum { THREADS = 1 << 20, BLOCK = 256, REPEATS = 21 };
enum input { RANDOM, RISING, SIGNED, FALLING, INPUTS };

static const char *const INPUT_NAMES[] = {"random", "rising", "signed", "falling"};

static cuda_address cells, values, results;
static void *module;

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

static double milliseconds(const char *way, const char *type, unsigned cell_count) {
  char kernel[32];
  char reset[32];
  snprintf(kernel, sizeof kernel, "%s_%s", way, type);
  snprintf(reset, sizeof reset, "reset_%s", type);
  unsigned mask = cell_count - 1;
  void *arguments[] = {&cells, &values, &results, &mask};
  const struct timed run = {module, kernel, reset, THREADS / BLOCK, BLOCK, arguments};
  return median_milliseconds(&run, REPEATS);
}

static void print_row(const char *type, enum input input, unsigned cell_count) {
  const double ours = milliseconds("devmint", type, cell_count);
  const double loop = milliseconds("loop", type, cell_count);
  const double integer = milliseconds("integer", type, cell_count);
  const bool missed = ours > 1.15 * loop || (cell_count == 1 && 8 * ours > loop) ||
      (cell_count == THREADS && ours > 1.1 * integer);
  printf("%-4s %-8s %8u %9.4f %9.4f %9.4f %8.3f %8.3f%s\n", type, INPUT_NAMES[input], cell_count,
      ours, loop, integer, ours / loop, ours / integer, missed ? "  misses the goal" : "");
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fail(2, "usage: atomic_max PAUSE KERNELS");
  }
  start_timing(argv[1]);
  module = load_module(argv[2]);
  cells = device_memory((size_t)THREADS * 8);
  values = device_memory((size_t)THREADS * 8);
  results = device_memory((size_t)THREADS * 8);
  printf("Atomic max from 2^20 threads; median of %d, in ms.\n", REPEATS);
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
