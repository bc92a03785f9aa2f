/* A program that needs the C math library through devmint. */
#include <devmint/devmint.h>
#include <stdio.h>

int main(void) {
  volatile double angle = 1;
  printf("%g\n", dvm_sin_f64(angle));
  return 0;
}
