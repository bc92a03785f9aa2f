/* OpenCL.std ldexp. */
T FN(T x, dvm_i32 n) {
  DVM_SPIRV_BUILTIN T __spirv_ocl_ldexp(T, dvm_i32);
  return __spirv_ocl_ldexp(x, n);
}
