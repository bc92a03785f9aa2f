/* One less than frexp's exponent. */
dvm_i32 FN(T x) {
  dvm_i32 exponent;
  (void)dvm_frexp_T(x, (DVM_GENERIC dvm_i32 *)&exponent);
  const int otherwise = dvm_isfinite_T(x) ? exponent - 1 : 0x7fffffff;
  return x < 0 || x > 0 ? otherwise : -0x7fffffff - 1;
}
