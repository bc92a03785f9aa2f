/* Where a thread is: in its block, its grid and its chip. */

/* A constant. */
T FN_constant(void) {
  return VALUE;
}

/* A special register. */
T FN_builtin(void) {
  return (T)BUILTIN();
}

/* A special register. */
T FN_ptx_register(void) {
  T result;
  __asm__ __volatile__("mov.{T.ptx} %0, %%{REGISTER};" : "={T.ptx_register}"(result));
  return result;
}

/* A built-in variable. */
dvm_u32 FN_spirv_axis(void) {
  DVM_SPIRV_PURE dvm_u64 SPIRV(int);
  return (dvm_u32)SPIRV(A_number);
}

/* An implicit kernel argument, as code objects from version 5 on lay them out. */
dvm_u32 FN_amdgcn_argument(void) {
  typedef const __attribute__((opencl_constant)) G_type *place;
  return ((place)__builtin_amdgcn_implicitarg_ptr())[G_offset + A_number];
}

/* The assembler knows the processor, even where the compiler of this function did not. */
dvm_u32 FN_amdgcn_chip(void) {
  dvm_u32 chip;
  DVM_PURE
  __asm__("s_mov_b32 %0, .amdgcn.gfx_generation_number * 100 + .amdgcn.gfx_generation_minor"
      : "=s"(chip));
  return chip;
}

/* The shader engine, array and compute unit from a hardware register. */
dvm_u32 FN_amdgcn_processor(void) {
  /* The operand is a field's length less one, its first bit and its register: 5, 5 and 6 bits. */
  if (dvm_impl_chip() >= 1000) {
    return __builtin_amdgcn_s_getreg(10 << 11 | 10 << 6 | 23);
  }
  const dvm_u32 chiplet = dvm_impl_chip() >= 904 ? __builtin_amdgcn_s_getreg(3 << 11 | 20) : 0;
  return chiplet << 8 | __builtin_amdgcn_s_getreg(7 << 11 | 8 << 6 | 4);
}

/* A variable that the launch sets. */
dvm_u32 FN_launched(void) {
  return PLACE.A;
}
