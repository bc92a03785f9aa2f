/* The hardware's log2, then a product. */
T FN(T x) {
  return dvm_impl_bare_f32_to_T(dvm_impl_flushing_log2_f32(dvm_T_to_f32(x)) * F_factor);
}
