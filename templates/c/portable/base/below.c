/* The operator. */
dvm_i32 FN(T x, T limit) {
  return dvm_impl_fabs_T(x) < limit;
}
