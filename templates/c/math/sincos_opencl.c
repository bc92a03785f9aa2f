/* OpenCL.std sincos. */
void FN(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  DVM_SPIRV_BUILTIN T __spirv_ocl_sincos(T, T *);
  T second = 0;
  *sine = __spirv_ocl_sincos(x, &second);
  *cosine = second;
}
