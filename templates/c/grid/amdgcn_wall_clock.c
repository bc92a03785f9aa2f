/* The steady counter; but before gfx8, which has none, the cycle counter. */
dvm_u64 FN(void) {
  return dvm_impl_chip() < 800 ? __builtin_readcyclecounter() : __builtin_readsteadycounter();
}
