/* A constant, once the processor is known. */
dvm_i32 FN(void) {
  return (dvm_i32)__builtin_amdgcn_wavefrontsize();
}
