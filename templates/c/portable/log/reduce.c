/* Integer arithmetic on the leading bits. */
dvm_impl_reduced_T FN(T x) {
  const dvm_i32 shift = 31 - T_exponent_bits;
  const dvm_i32 n = (dvm_i32)(dvm_impl_top_T(x) - dvm_impl_top_T(dvm_impl_sqrt_half_T)) >> shift;
  const T near_one = dvm_impl_add_to_exponent_T(x, (dvm_u32)-n);
  const dvm_impl_reduced_T result = {dvm_sub_rn_T(near_one, 1), 0, n};
  return result;
}
