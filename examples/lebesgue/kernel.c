/* The Lebesgue constant of a set of interpolation nodes: the largest value, over [-1, 1], of the
 * summed magnitudes of their Lagrange polynomials. One source for all four targets. */
#include "../launch/kernel.h"
#include "problem.h"

#include <devmint/devmint.h>

KERNEL void lebesgue(GLOBAL struct problem *problem) {
  for (dvm_u32 sample = THREAD_IN_GRID; sample <= SAMPLES; sample += THREADS_IN_GRID) {
    const double x = (2.0 * sample - SAMPLES) / SAMPLES;
    double sum = 0;
    for (int i = 0; i < NODES; i++) {
      double numerator = 1;
      double denominator = 1;
      for (int j = 0; j < NODES; j++) {
        if (j != i) {
          numerator *= x - problem->nodes[j];
          denominator *= problem->nodes[i] - problem->nodes[j];
        }
      }
      /* No product feeds a sum, so no target can fuse the two and every one gets the same bits. */
      sum += dvm_abs(numerator / denominator);
    }
    dvm_atomic_max(&problem->constant, sum);
  }
}
