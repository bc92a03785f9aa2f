/* OpenCL.std mul24, which needs its operands extended from 24 bits. */
T FN(T a, T b) {
  DVM_SPIRV_BUILTIN T CALL(T, T);
  return CALL((T)((dvm_u32)a << 8) >> 8, (T)((dvm_u32)b << 8) >> 8);
}
