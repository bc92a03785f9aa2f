/* The shader engine, array and compute unit from a hardware register. */
dvm_u32 FN(void) {
  /* The operand is a field's length less one, its first bit and its register: 5, 5 and 6 bits. */
  if (dvm_impl_chip() >= 1000) {
    return __builtin_amdgcn_s_getreg(10 << 11 | 10 << 6 | 23);
  }
  const dvm_u32 chiplet = dvm_impl_chip() >= 904 ? __builtin_amdgcn_s_getreg(3 << 11 | 20) : 0;
  return chiplet << 8 | __builtin_amdgcn_s_getreg(7 << 11 | 8 << 6 | 4);
}
