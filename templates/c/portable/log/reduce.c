/* Integer arithmetic on the leading bits. */
dvm_impl_reduced_T FN(T x) {
  const dvm_i32 shift = 31 - T_exponent_bits;
  const dvm_i32 n = (dvm_i32)(dvm_impl_top_T(x) - dvm_impl_top_T(dvm_impl_sqrt_half_T)) >> shift;
  const T_bits bits = DVM_BIT_CAST(T_bits, x) - ((T_bits)n << T_fraction_bits);
  const dvm_impl_reduced_T result = {dvm_sub_rn_T(DVM_BIT_CAST(T, bits), 1), 0, n};
  return result;
}
