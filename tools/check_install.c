#include <devmint/devmint.h>

int raised(DVM_GENERIC double *cell, float x) {
  dvm_atomic_max(cell, (double)dvm_f16_to_f32(dvm_ceil_f16(dvm_f32_to_f16(x))));
  return dvm_f64_to_i32_rz(*cell);
}

#if DVM_TARGET_HOST
int main(void) {
  double cell = 1.5;
  return raised(&cell, 2.25f) != 3;
}
#endif
