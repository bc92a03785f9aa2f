/* Clocks, and sleeping. */

/* The cycle counter; but on gfx11, where that has only 20 bits, the steady one. */
dvm_u64 FN_amdgcn_clock(void) {
  return dvm_impl_chip() / 100 == 11 ? __builtin_readsteadycounter() : __builtin_readcyclecounter();
}

/* The steady counter; but before gfx8, which has none, the cycle counter. */
dvm_u64 FN_amdgcn_wall_clock(void) {
  return dvm_impl_chip() < 800 ? __builtin_readcyclecounter() : __builtin_readsteadycounter();
}

/* OpReadClockKHR, which needs the extension SPV_KHR_shader_clock. */
dvm_u64 FN_spirv_clock(void) {
  DVM_SPIRV_BUILTIN dvm_u64 __spirv_ReadClockKHR(int);
  return __spirv_ReadClockKHR(C_scope);
}

/* A count of the calls, since chipStar's translator has no extension for a clock. */
dvm_u64 FN_counted(void) {
  static dvm_u64 calls; /* NOLINT(bugprone-dynamic-static-initializers) */
  return __atomic_add_fetch(&calls, 1, __ATOMIC_RELAXED);
}

/* The virtual counter. */
dvm_u64 FN_arm64_clock(void) {
  dvm_u64 count;
  __asm__ __volatile__("mrs %0, cntvct_el0" : "=r"(count));
  return count;
}

/* The C library's clock. */
dvm_u64 FN_libc_clock(void) {
  DVM_EXTERN long DVM_c_library_clock(void) DVM_SYMBOL("clock");
  return (dvm_u64)DVM_c_library_clock();
}

/* One nanosleep instruction. */
void FN_ptx_sleep(dvm_u32 nanoseconds) {
  __asm__ __volatile__("nanosleep.u32 %0;" : : "r"(nanoseconds));
}

/* Naps of up to 64 cycles, for a millisecond at most. */
void FN_amdgcn_sleep(dvm_u32 nanoseconds) {
  for (dvm_u32 naps = (nanoseconds < 1000000 ? nanoseconds : 1000000) / 64; naps != 0; naps--) {
    __builtin_amdgcn_s_sleep(1);
  }
}

/* Does not wait. */
void FN_no_sleep(dvm_u32 nanoseconds) {
  (void)nanoseconds;
}

/* Does not wait, but in a loop lets the block's other threads go on. */
void FN_launched_sleep(dvm_u32 nanoseconds) {
  (void)nanoseconds;
  DVM_SCHEDULER(poll)(0);
}
