/* On the host a kernel is a function, and a warp is one lane. */
#include <devmint/compat.h>

#include <cassert>
#include <cstdio>

#include "kernel.cuh"

int main() {
  /* Without the largest taken off first, e^1000 would overflow. */
  __half2 row[] = {{1000, 1000}, {-1000, 1000}, {1000, 0}};
  softmax(row, 3);
  assert(row[0] == __half2(0.25, 0.25) && row[1] == __half2(0, 0.25) && row[2] == __half2(0.25, 0));

  __half2 apart_by_one(1, 0);
  softmax(&apart_by_one, 1);
  const double e = 2.718281828459045;
  assert(apart_by_one == __half2(e / (e + 1), 1 / (e + 1)));
  std::puts("softmax: right");
}
