/* Then clears the negative lanes. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 best = dvm_M_P(a, b);
  return best & ~dvm_impl_spread_u16x2(best);
}
