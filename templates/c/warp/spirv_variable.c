/* A built-in variable. */
T FN(void) {
  DVM_SPIRV_BUILTIN __attribute__((const)) dvm_u32 SPIRV(void);
  return (T)SPIRV();
}
