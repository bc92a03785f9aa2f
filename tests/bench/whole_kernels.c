/* whole_kernels PAUSE LIST NVCC CLANG OURS [CLANG OURS]...: times each kernel of the list in each
 * module, and holds its results to those of the first. */
#include "gpu_timing.h"

#include <math.h>
#include <string.h>

enum { MOST_MODULES = 9, TURNS = 3, REPEATS = 9, VALUES = 1 << 24, FEWER_BLOCKS = 8 };

static void *modules[MOST_MODULES];
static int module_count;
static float wanted[VALUES], found[VALUES];
static cuda_address input, output;

static void fill_input(void) {
  unsigned state = 1;
  for (int i = 0; i < VALUES; i++) {
    state = state * 1664525U + 1013904223U;
    found[i] = (float)(state >> 8) / (float)(1 << 24);
  }
  CUDA(cuMemcpyHtoD_v2, (cuda_address, const void *, size_t), input, found, sizeof found);
}

static void fetch_results(const struct timed *run, float *results) {
  CUDA(cuMemsetD8_v2, (cuda_address, unsigned char, size_t), output, 0, sizeof found);
  queue(run, run->kernel);
  CUDA(cuMemcpyDtoH_v2, (void *, cuda_address, size_t), results, output, sizeof found);
}

/* Compilers fuse different products, so floats agree only nearly. */
static void check_results(struct timed run) {
  run.module = modules[0];
  fetch_results(&run, wanted);
  for (int module = 1; module < module_count; module++) {
    run.module = modules[module];
    fetch_results(&run, found);
    double size = 0;
    double distance = 0;
    for (int i = 0; i < VALUES; i++) {
      size += fabsf(wanted[i]);
      distance += fabsf(found[i] - wanted[i]);
    }
    if (!(distance < 1e-4 * size)) {
      fail(1, "%s in module %d is off by %g of %g", run.kernel, module, distance, size);
    }
  }
}

static struct summary {
  double log_sum, worst;
} summaries[MOST_MODULES];

static void add_ratio(int column, double ratio) {
  printf(" %7.2f", ratio);
  summaries[column].log_sum += log(ratio);
  summaries[column].worst = fmax(summaries[column].worst, ratio);
}

static void print_row(struct timed run) {
  double best[MOST_MODULES] = {0};
  for (int turn = 0; turn < TURNS; turn++) {
    for (int module = 0; module < module_count; module++) {
      run.module = modules[module];
      const double time = median_milliseconds(&run, REPEATS);
      best[module] = turn == 0 ? time : fmin(best[module], time);
    }
  }
  printf("%-24s %6u %8.4f", run.kernel, run.blocks, best[0]);
  for (int clang = 1; clang + 1 < module_count; clang += 2) {
    add_ratio(clang, best[clang + 1] / best[0]);
    add_ratio(clang + 1, best[clang + 1] / best[clang]);
  }
  printf("\n");
}

int main(int argc, char **argv) {
  module_count = argc - 3;
  if (module_count < 3 || module_count > MOST_MODULES || module_count % 2 == 0) {
    fail(2, "usage: whole_kernels PAUSE LIST NVCC CLANG OURS [CLANG OURS]...");
  }
  start_timing(argv[1]);
  for (int module = 0; module < module_count; module++) {
    modules[module] = load_module(argv[3 + module]);
  }
  input = device_memory(sizeof found);
  output = device_memory(sizeof found);
  fill_input();
  printf("Whole kernels: blocks, ms under nvcc, then at -O2 and at -O3 our ratios to nvcc and to "
         "clang on CUDA's headers.\n");
  size_t size = 0;
  char *list = read_file(argv[2], &size);
  int n = 1024;
  int rows = 0;
  for (char *name = strtok(list, " \n"); name; name = strtok(NULL, " \n"), rows += 2) {
    struct timed run = {.kernel = name, .arguments = (void *[]){&input, &output, &n}};
    run.blocks = (unsigned)strtoul(strtok(NULL, " \n"), NULL, 10);
    run.threads = (unsigned)strtoul(strtok(NULL, " \n"), NULL, 10);
    check_results(run);
    print_row(run);
    run.blocks /= FEWER_BLOCKS;
    print_row(run);
  }
  free(list);
  printf("%-40s", "geometric mean");
  for (int column = 1; column < module_count; column++) {
    printf(" %7.3f", exp(summaries[column].log_sum / rows));
  }
  printf("\n%-40s", "worst");
  for (int column = 1; column < module_count; column++) {
    printf(" %7.2f", summaries[column].worst);
  }
  printf("\n");
  return 0;
}
