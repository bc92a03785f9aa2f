/* The table that both speed benchmarks print. */
#ifndef TESTS_PORTABLE_RATIOS_H
#define TESTS_PORTABLE_RATIOS_H

#include <math.h>
#include <stdio.h>

struct ratios {
  double log_sum, largest;
  int count;
};

static void open_table(const char *peer, const char *machine, const char *unit) {
  printf("Portable math against %s on %s, in %s a call\n", peer, machine, unit);
  printf("%-10s%10s%10s%7s%10s%10s%7s\n", "", "float", peer, "ratio", "double", peer, "ratio");
}

/* The times are ours and the peer's for float, then for double. */
static void add_row(struct ratios *ratios, const char *name, const double times[4]) {
  printf("%-10s", name);
  for (int i = 0; i < 4; i += 2) {
    const double ratio = times[i] / times[i + 1];
    printf("%10.2f%10.2f%7.2f", times[i], times[i + 1], ratio);
    ratios->log_sum += log(ratio);
    ratios->largest = fmax(ratios->largest, ratio);
    ratios->count++;
  }
  printf("\n");
}

static void close_table(const struct ratios *ratios) {
  printf(
      "geometric mean %.2f, largest %.2f\n", exp(ratios->log_sum / ratios->count), ratios->largest);
}

#endif
