/* OpReadClockKHR, which needs the extension SPV_KHR_shader_clock. */
dvm_u64 FN(void) {
  DVM_SPIRV_BUILTIN dvm_u64 __spirv_ReadClockKHR(int);
  return __spirv_ReadClockKHR(C_scope);
}
