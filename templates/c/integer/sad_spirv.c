/* OpenCL.std abs_diff. */
dvm_u32 FN(T a, T b, dvm_u32 sum) {
  DVM_SPIRV_BUILTIN dvm_u32 CALL(T, T);
  return sum + CALL(a, b);
}
