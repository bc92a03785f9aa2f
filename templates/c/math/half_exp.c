/* A product, then the hardware's exp2. */
T FN(T x) {
  return dvm_f32_to_T(dvm_impl_flushing_exp2_f32(dvm_T_to_f32(x) * F_factor));
}
