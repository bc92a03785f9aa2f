/* Calls into a target's library that need more than a name. */

/* ocml's, which writes the cosine to private memory. */
void FN_sincos_ocml(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  typedef __attribute__((opencl_private)) T in_private;
  DVM_EXTERN T dvm_extern_ocml_F_T(T, in_private *) DVM_SYMBOL("__ocml_{F}_{T}");
  T second = 0;
  *sine = dvm_extern_ocml_F_T(x, (in_private *)&second);
  *cosine = second;
}

/* OpenCL.std sincos. */
void FN_sincos_opencl(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  DVM_SPIRV_BUILTIN T __spirv_ocl_sincos(T, T *);
  T second = 0;
  *sine = __spirv_ocl_sincos(x, &second);
  *cosine = second;
}
