/* Inverts the negative lanes, and adds one to them. */
dvm_u32 FN(dvm_u32 a) {
  const dvm_u32 negative = dvm_impl_spread_U(a);
  return (a ^ negative) + (negative & P_tops >> (P_lane - 1));
}
