/* emulated_atomics PAUSE DEVMINT PEERS: times the kernels of emulated_atomics.cuh. */
#include "emulated_atomics.h"
#include "gpu_timing.h"

#include <math.h>
#include <stdbool.h>

enum { THREADS = 1 << 20, REPEATS = MOST_REPEATS };

static void *ours, *peers;
static cuda_address cells, values, results;

static double milliseconds(void *module, const char *way, const char *atomic, bool shared,
    unsigned count, unsigned threads) {
  char kernel[48];
  char reset[48];
  snprintf(kernel, sizeof kernel, "%s_%s_%s", shared ? "shared" : "global", way, atomic);
  snprintf(reset, sizeof reset, "reset_%s_%s", way, atomic);
  unsigned mask = count - 1;
  void *arguments[] = {&cells, &values, &results, &mask};
  const struct timed run = {module, kernel, reset, threads / BLOCK, BLOCK, arguments};
  return median_milliseconds(&run, REPEATS);
}

static void print_row(const char *atomic, bool always_stores) {
  static const unsigned COUNTS[] = {1, 256, THREADS};
  /* Where every call stores, the peers' time grows with the square of the threads on a word. */
  static const unsigned FEWER[2][3] = {{1 << 12, 1 << 15, THREADS}, {1 << 17, THREADS, THREADS}};
  bool missed = false;
  printf("%-9s", atomic);
  for (int shared = 0; shared < 2; shared++) {
    for (int i = 0; i < 3; i++) {
      const unsigned threads = always_stores ? FEWER[shared][i] : THREADS;
      const double time = milliseconds(ours, "devmint", atomic, shared, COUNTS[i], threads);
      const double loop = milliseconds(peers, "loop", atomic, shared, COUNTS[i], threads);
      const double ref = milliseconds(peers, "ref", atomic, shared, COUNTS[i], threads);
      const double ratio = time / fmin(loop, ref);
      missed |= ratio > (shared || i ? 1.15 : 0.125);
      printf(" %8.4f %5.3f%c", time, ratio, loop < ref ? 'l' : 'r');
    }
  }
  printf("%s\n", missed ? "  misses the goal" : "");
  fflush(stdout);
}

int main(int argc, char **argv) {
  if (argc != 4) {
    fail(2, "usage: emulated_atomics PAUSE DEVMINT PEERS");
  }
  start_timing(argv[1]);
  ours = load_module(argv[2]);
  peers = load_module(argv[3]);
  cells = device_memory((size_t)THREADS * 8);
  values = device_memory((size_t)THREADS * 8);
  results = device_memory((size_t)THREADS * 8);
  printf(
      "Emulated atomics: ms, and the ratio to the faster of a loop (l) and cuda::atomic_ref (r).\n"
      "Goal: at most 0.125 on one global cell, and 1.15 anywhere.\n");
  printf("%-9s %15s %15s %15s %15s %15s %15s\n", "cells", "global 1", "256", "2^20", "shared 1",
      "256", "1024");
#define PRINT_ROW(OP, T, always_stores) print_row(#OP "_" #T, always_stores);
  EMULATED_ATOMICS(PRINT_ROW)
  return 0;
}
