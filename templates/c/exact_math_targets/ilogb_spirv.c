/* OpenCL.std ilogb, which leaves its answers for 0 and a NaN to the device. */
dvm_i32 FN(T x) {
  DVM_SPIRV_BUILTIN dvm_i32 __spirv_ocl_ilogb(T);
  return x < 0 || x > 0 ? __spirv_ocl_ilogb(x) : -0x7fffffff - 1;
}
