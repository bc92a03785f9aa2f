/* div.full.f32, whose error is too small to reach a tie between two results. */
T FN(T a, T b) {
  dvm_f32 quotient;
  __asm__("div.full.f32 %0, %1, %2;" : "=f"(quotient) : "f"(dvm_T_to_f32(a)), "f"(dvm_T_to_f32(b)));
  return dvm_f32_to_T(quotient);
}
