/* The assembler knows the processor, even where the compiler of this function did not. */
dvm_u32 FN(void) {
  dvm_u32 chip;
  __asm__("s_mov_b32 %0, .amdgcn.gfx_generation_number * 100 + .amdgcn.gfx_generation_minor"
      : "=s"(chip));
  return chip;
}
