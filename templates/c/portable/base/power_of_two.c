/* Integer arithmetic. */
T FN(dvm_i32 n) {
  return dvm_impl_from_top_T(dvm_impl_top_T(1) + ((dvm_u32)n << (31 - T_exponent_bits)));
}
