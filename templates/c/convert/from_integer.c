/* Integer arithmetic, with one rounding. */
T FN(I x) {
  const int negative = I_has_sign & (int)((dvm_u64)x >> 63);
  return dvm_impl_pack_T(negative, negative ? 0 - (dvm_u64)x : (dvm_u64)x, 0, MODE);
}
