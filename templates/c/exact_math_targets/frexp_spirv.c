/* OpenCL.std frexp. */
T FN(T x, DVM_GENERIC dvm_i32 *exponent) {
  DVM_SPIRV_BUILTIN T __spirv_ocl_frexp(T, dvm_i32 *);
  dvm_i32 found = 0;
  const T fraction = __spirv_ocl_frexp(x, &found);
  *exponent = found;
  return fraction;
}
