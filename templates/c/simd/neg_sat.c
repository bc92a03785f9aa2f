/* Only the most negative value stays negative, and it is inverted. */
dvm_u32 FN(dvm_u32 a) {
  const dvm_u32 negated = dvm_neg_P(a);
  return negated ^ dvm_impl_spread_U(negated & a);
}
