/* The leading words order as floats do, and a GPU compares those faster. */
dvm_i32 FN(T x, T limit) {
  return dvm_impl_fabs_f32(dvm_impl_from_top_f32(dvm_impl_top_T(x))) <
      dvm_impl_from_top_f32(dvm_impl_top_T(limit));
}
