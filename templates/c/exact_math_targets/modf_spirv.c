/* OpenCL.std modf. */
T FN(T x, DVM_GENERIC T *whole) {
  DVM_SPIRV_BUILTIN T __spirv_ocl_modf(T, T *);
  T integral = 0;
  const T fraction = __spirv_ocl_modf(x, &integral);
  *whole = integral;
  return fraction;
}
