/* One comparison of the leading bits. */
dvm_i32 FN(T x, T least, T limit) {
  return dvm_impl_top_T(x) - dvm_impl_top_T(least) < dvm_impl_top_T(limit) - dvm_impl_top_T(least);
}
