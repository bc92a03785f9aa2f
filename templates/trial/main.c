
/* Judges the rows of the standard input, and prints the first wrong one. */
#include <stdio.h>

int main(void) {
  __attribute__((aligned(16))) dvm_u64 row[8];
  while (fread(row, sizeof row, 1, stdin) == 1) {
    const unsigned long long given[] = {row[1], row[2], row[3], row[4]};
    if (!judge(row)) {
      printf("the bits %#llx, %#llx, %#llx, %#llx give %#llx, not %#llx\n", given[0], given[1],
          given[2], given[3], (unsigned long long)row[5], (unsigned long long)row[6]);
      break;
    }
  }
  return 0;
}
