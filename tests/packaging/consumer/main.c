/* A program that uses an installed devmint, through the headers alone or through the bitcode. */
#include <devmint/devmint.h>
#include <stdio.h>

int main(void) {
  volatile float fraction = 2.25f;
  double highest = 1.5;
  const double old = dvm_atomic_max_f64(&highest, 4.5);
  printf("%d %g %g %g\n", dvm_min_i32(-7, 3), dvm_ceil_f32(fraction), old, highest);
  return 0;
}
