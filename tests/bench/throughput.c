/* throughput PAUSE DEVMINT CUDA CALLS: times each kernel of two modules, and sums up by family.
 * CALLS has a kernel, its family and its signature on each line, a family's lines together. */
#include "gpu_timing.h"

#include <math.h>
#include <string.h>

enum { BLOCKS = 1056, BLOCK = 256, CALLS = 512, REPEATS = 5 };

struct family {
  char name[64];
  int count;
  double log_ratios;
};

static void print_family(const struct family *family) {
  if (family->count) {
    const double ratio = exp(family->log_ratios / family->count);
    printf("%-16s %4d functions %6.3f%s\n", family->name, family->count, ratio,
        ratio > 1.02 ? "  misses the goal" : "");
  }
}

int main(int argc, char **argv) {
  if (argc != 5) {
    fail(2, "usage: throughput PAUSE DEVMINT CUDA CALLS");
  }
  start_timing(argv[1]);
  void *ours = load_module(argv[2]);
  void *theirs = load_module(argv[3]);
  cuda_address results = device_memory(sizeof(unsigned) * BLOCKS * BLOCK);
  unsigned rounds = CALLS / 8;
  unsigned step = 0;
  void *arguments[] = {&results, &rounds, &step};
  printf(
      "Time for %d calls a thread, over CUDA's: each family's geometric mean (goal 1.02), after\n"
      "its functions above 1.1.\n",
      CALLS);

  size_t size = 0;
  char *calls = read_file(argv[4], &size);
  struct family family = {0};
  for (const char *kernel = strtok(calls, " "); kernel; kernel = strtok(NULL, " ")) {
    const char *name = strtok(NULL, " ");
    const char *signature = strtok(NULL, "\n");
    if (strcmp(name, family.name) != 0) {
      print_family(&family);
      family = (struct family){0};
      snprintf(family.name, sizeof family.name, "%s", name);
    }
    struct timed run = {ours, kernel, NULL, BLOCKS, BLOCK, arguments};
    const double time = median_milliseconds(&run, REPEATS);
    run.module = theirs;
    const double ratio = time / median_milliseconds(&run, REPEATS);
    family.count++;
    family.log_ratios += log(ratio);
    if (ratio > 1.1) {
      printf("    %5.2f %s\n", ratio, signature);
    }
  }
  print_family(&family);
  free(calls);
  return 0;
}
