/* Long division in integers. */
T FN(T x, T y) {
  dvm_i32 quotient = 0;
  return dvm_impl_divide_T(x, y, F_nearest, &quotient);
}
