/* On the host a kernel is a function, and the grid is one thread. */
#include <devmint/compat.h>

#include <cassert>
#include <cstdio>

#include "kernel.cuh"

int main() {
  const float values[] = {-1, -0.875F, -0.0F, -1e-9F, 0.124F, 0.125F, 0.99F};
  Histogram histogram = {{}, -1};
  count_values(values, 7, &histogram);
  const unsigned wanted[BINS] = {1, 1, 0, 0, 0, 0, 0, 1, 2, 1, 0, 0, 0, 0, 0, 1};
  for (int bin = 0; bin < BINS; bin++) {
    assert(histogram.counts[bin] == wanted[bin]);
  }
  assert(histogram.largest == 0.99F);
  std::puts("histogram: right");
}
