/* Two products, of which the first is exact. */
T FN(T x, dvm_i32 n) {
  const T partly = dvm_mul_rn_T(x, dvm_impl_power_of_two_T(n >> 1));
  return dvm_mul_rn_T(partly, dvm_impl_power_of_two_T(n - (n >> 1)));
}
