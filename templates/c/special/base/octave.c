/* Integer arithmetic. */
dvm_i32 FN(T x) {
  const dvm_i32 most = DVM_PER_TYPE(T, 126, 1022);
  const dvm_i32 field = (dvm_i32)(dvm_impl_top_T(x) << 1 >> (32 - T_exponent_bits));
  return dvm_max_i32(-most, dvm_min_i32(field - most - 1, most));
}
