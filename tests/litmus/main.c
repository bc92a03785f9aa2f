/* litmus MODULE: fails if a fenced message was stale, or if the test cannot see a stale one. */
#include "../../examples/launch/launch.h"
#include "litmus.h"

#include <stdio.h>
#include <string.h>

enum { LAUNCHES = 20 };

static unsigned long long stale_without_fences;

static int is_right(const char *kernel) {
  static struct litmus test;
  unsigned long long read[2] = {0};
  unsigned long long stale[2] = {0};
  for (unsigned launch_number = 0; launch_number < 2 * LAUNCHES; launch_number++) {
    memset(&test, 0, sizeof test);
    test.fenced = launch_number % 2;
    launch(kernel, BLOCKS, THREADS, &test, sizeof test);
    read[test.fenced] += test.read;
    stale[test.fenced] += test.stale;
  }
  printf("%s: %llu of %llu messages stale with fences, %llu of %llu without\n", kernel, stale[1],
      read[1], stale[0], read[0]);
  stale_without_fences += stale[0];
  return read[1] != 0 && stale[1] == 0;
}

int main(int argc, char **argv) {
  launch_open(argc > 1 ? argv[1] : "");
  int right = 1;
#define RUN(name, Flag, call) right &= is_right(#name);
  MARKS(RUN)
  COUNTS(RUN)
  return !right || stale_without_fences == 0;
}
