/* math_functions PAUSE LIST PEER OURS...: times each function of the list in each module. */
#include "../families/portable/scatter.h"
#include "gpu_timing.h"

#include <math.h>
#include <string.h>

enum { THREADS = 256, BLOCKS = 2112, CALLS = 512, VALUES = 1 << 21, TURNS = 2, REPEATS = 3 };
enum { IN_REGISTERS, RARE_LANE, OVER_AN_ARRAY, WAYS };
enum { STACK_BYTES = 3, REGISTERS = 4 };

/* As in math_functions.cuh. */
struct ranges {
  double low, high, rare, others_low, others_high;
  int has_rare_lane;
};

static cuda_address results, fractions[2];
static void *peer, *ours;

static void fill_fractions(void) {
  static double doubles[VALUES];
  static float floats[VALUES];
  for (int i = 0; i < VALUES; i++) {
    floats[i] = (float)(doubles[i] = fraction_of(scatter((uint64_t)i + 1)));
  }
  fractions[0] = device_memory(sizeof floats);
  fractions[1] = device_memory(sizeof doubles);
  CUDA(cuMemcpyHtoD_v2, (cuda_address, const void *, size_t), fractions[0], floats, sizeof floats);
  CUDA(
      cuMemcpyHtoD_v2, (cuda_address, const void *, size_t), fractions[1], doubles, sizeof doubles);
}

static int attribute(void *module, const char *kernel, int which) {
  void *entry = NULL;
  int value = 0;
  CUDA(cuModuleGetFunction, (void **, void *, const char *), &entry, module, kernel);
  CUDA(cuFuncGetAttribute, (int *, int, void *), &value, which, entry);
  return value;
}

static struct summary {
  double log_sum, worst;
  int count, halved;
} summaries[2][WAYS];

static void print_cell(const char *name, int is_double, int way, struct ranges ranges) {
  char kernel[96];
  snprintf(kernel, sizeof kernel, "%s_%s_%s", name, is_double ? "double" : "float",
      way == OVER_AN_ARRAY ? "over_an_array" : "in_registers");
  ranges.has_rare_lane = way == RARE_LANE;
  struct timed run = {.kernel = kernel,
      .blocks = way == OVER_AN_ARRAY ? VALUES / THREADS : BLOCKS,
      .threads = THREADS,
      .arguments = (void *[]){&results, &fractions[is_double], &ranges}};
  double best[2] = {INFINITY, INFINITY};
  for (int turn = 0; turn < 2 * TURNS; turn++) {
    run.module = turn % 2 ? ours : peer;
    best[turn % 2] = fmin(best[turn % 2], median_milliseconds(&run, REPEATS));
  }
  const double ratio = best[1] / best[0];
  if (way == IN_REGISTERS) {
    printf(" | %5.2f", best[0] * 1e9 / ((double)BLOCKS * THREADS * CALLS));
  }
  printf(" %4.2f", ratio);
  if (way == OVER_AN_ARRAY) {
    printf(" %2d/%2d %2d/%2d", attribute(ours, kernel, REGISTERS),
        attribute(peer, kernel, REGISTERS), attribute(ours, kernel, STACK_BYTES),
        attribute(peer, kernel, STACK_BYTES));
  }
  struct summary *summary = &summaries[is_double][way];
  *summary = (struct summary){summary->log_sum + log(ratio), fmax(summary->worst, ratio),
      summary->count + 1, summary->halved + (ratio <= 0.5)};
}

static void print_table(const char *path) {
  size_t size = 0;
  char *list = read_file(path, &size);
  memset(summaries, 0, sizeof summaries);
  for (char *name = strtok(list, " \n"); name; name = strtok(NULL, " \n")) {
    double words[5];
    for (int i = 0; i < 5; i++) {
      words[i] = strtod(strtok(NULL, " \n"), NULL);
    }
    printf("%-13s", name);
    for (int cell = 0; cell < 2 * WAYS; cell++) {
      print_cell(name, cell / WAYS, cell % WAYS,
          (struct ranges){words[0], words[1], words[2], words[3], words[4], 0});
    }
    printf("\n");
  }
  free(list);
  for (int cell = 0; cell < 2 * WAYS; cell++) {
    const struct summary summary = summaries[cell / WAYS][cell % WAYS];
    printf("%s, %s: geometric mean %.3f, worst %.2f, %d at 0.5 or less\n",
        cell < WAYS ? "float" : "double",
        (const char *[]){"in registers", "a rare lane", "over an array"}[cell % WAYS],
        exp(summary.log_sum / summary.count), summary.worst, summary.halved);
  }
}

int main(int argc, char **argv) {
  if (argc < 5) {
    fail(2, "usage: math_functions PAUSE LIST PEER OURS...");
  }
  start_timing(argv[1]);
  peer = load_module(argv[3]);
  results = device_memory(sizeof(double) * VALUES);
  fill_fractions();
  printf("For float and then for double: libdevice's picoseconds; our ratios in registers, with a "
         "rare lane\nand over an array; and there our and its registers, and bytes of stack.\n");
  for (int module = 4; module < argc; module++) {
    printf("%s\n", argv[module]);
    ours = load_module(argv[module]);
    print_table(argv[2]);
  }
  return 0;
}
