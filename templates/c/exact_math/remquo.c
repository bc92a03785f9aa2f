/* Long division in integers. */
T FN(T x, T y, DVM_GENERIC dvm_i32 *quotient) {
  return dvm_impl_divide_T(x, y, 1, quotient);
}
