/* examples PAUSE CUDA FILL COMPAT: times the kernels of examples.cuh, built in those three ways. */
#include "gpu_timing.h"

#include <math.h>

enum { WAYS = 3, TURNS = 5, VALUES = 1 << 24 };

static void *modules[WAYS];

static void print_row(const char *example, struct timed run) {
  double best[WAYS] = {INFINITY, INFINITY, INFINITY};
  for (int turn = 0; turn < TURNS * WAYS; turn++) {
    run.module = modules[turn % WAYS];
    best[turn % WAYS] = fmin(best[turn % WAYS], median_milliseconds(&run, MOST_REPEATS));
  }
  printf("%-10s %8.4f %7.3f %8.3f%s\n", example, best[0], best[1] / best[0], best[2] / best[0],
      fmax(best[1], best[2]) > 1.02 * best[0] ? "  misses the goal" : "");
}

int main(int argc, char **argv) {
  if (argc != 2 + WAYS) {
    fail(2, "usage: examples PAUSE CUDA FILL COMPAT");
  }
  start_timing(argv[1]);
  for (int way = 0; way < WAYS; way++) {
    modules[way] = load_module(argv[2 + way]);
  }
  cuda_address values = device_memory(sizeof(float) * VALUES);
  cuda_address result = device_memory(1024);
  unsigned count = VALUES;
  unsigned pairs = 256;
  printf("The examples: ms with CUDA's headers, and the ratios to that (goal 1.02).\n");
  printf("%-10s %8s %7s %8s\n", "", "CUDA", "fill.h", "compat.h");
  print_row("histogram",
      (struct timed){NULL, "count_values", "reset_count_values", 1024, 256,
          (void *[]){&values, &count, &result}});
  print_row("softmax",
      (struct timed){
          NULL, "softmax", "reset_softmax", VALUES / pairs, 32, (void *[]){&values, &pairs}});
  print_row("lebesgue",
      (struct timed){NULL, "lebesgue", "reset_lebesgue", 1024, 256, (void *[]){&result}});
  return 0;
}
