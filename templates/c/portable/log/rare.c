/* Scales a subnormal up. */
T FN(T x) {
  const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  if (!(x > 0 && x < infinity)) {
    return x == 0 ? -infinity : x > 0 ? x : dvm_impl_nan_T();
  }
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(dvm_mul_rn_T(x, (T)0x1p64f));
  return dvm_impl_F_join_T((T)(parts.n - 64), parts.hi);
}
