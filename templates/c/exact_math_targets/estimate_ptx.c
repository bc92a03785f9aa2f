/* The hardware's estimate in float, rounded. */
T FN(T x) {
  dvm_f32 estimate;
  __asm__("{F}.approx{FLUSH}.f32 %0, %1;" : "=f"(estimate) : "f"(dvm_T_to_f32(x)));
  return dvm_f32_to_T(estimate);
}
