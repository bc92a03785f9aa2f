/* What ptxas makes of rcp.rn, without its test of the range. */
T FN(T x) {
  T estimate;
  __asm__("rcp.approx.ftz.f32 %0, %1;" : "=f"(estimate) : "f"(x));
  return dvm_fma_rn_T(estimate, dvm_fma_rn_T(-x, estimate, 1), estimate);
}
