/* Compiles for any target. */
#include <devmint/devmint.h>

int smaller(int a, int b) {
  return dvm_min_i32(a, b);
}
