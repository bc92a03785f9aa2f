/* OpenCL.std remquo, cut to CUDA's three bits of the quotient. */
T FN(T x, T y, DVM_GENERIC dvm_i32 *quotient) {
  DVM_SPIRV_BUILTIN T __spirv_ocl_remquo(T, T, dvm_i32 *);
  dvm_i32 low_bits = 0;
  const T rest = __spirv_ocl_remquo(x, y, &low_bits);
  *quotient = low_bits % 8;
  return rest;
}
