/* A built-in variable. */
dvm_u32 FN(void) {
  DVM_SPIRV_BUILTIN __attribute__((const)) dvm_u64 SPIRV(int);
  return (dvm_u32)SPIRV(A_number);
}
