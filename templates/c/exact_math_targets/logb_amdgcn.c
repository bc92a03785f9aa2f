/* One less than frexp's exponent. */
T FN(T x) {
  dvm_i32 exponent;
  (void)dvm_frexp_T(x, (DVM_GENERIC dvm_i32 *)&exponent);
  const T otherwise = dvm_isfinite_T(x) ? (T)(exponent - 1) : dvm_abs_T(x);
  return x == 0 ? dvm_impl_signed_T(1, dvm_impl_infinity_T()) : otherwise;
}
