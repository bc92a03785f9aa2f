/* Compares the magnitude with infinity. */
T FN(T x) {
  return dvm_eq_T(dvm_abs_T(x), dvm_impl_constant_T(dvm_u32_as_f32(0x7f800000)));
}
