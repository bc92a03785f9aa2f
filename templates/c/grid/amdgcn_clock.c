/* The cycle counter; but on gfx11, where that has only 20 bits, the steady one. */
dvm_u64 FN(void) {
  return dvm_impl_chip() / 100 == 11 ? __builtin_readsteadycounter() : __builtin_readcyclecounter();
}
