/* Wraps, then replaces the lanes whose sign went wrong. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 wrapped = dvm_OP_U(a, b);
  const dvm_u32 overflowed = dvm_impl_spread_U((a ^ b ^ OP_overflows) & (a ^ wrapped));
  const dvm_u32 limit = dvm_impl_spread_U(a) ^ ~P_tops;
  return wrapped ^ ((wrapped ^ limit) & overflowed);
}
