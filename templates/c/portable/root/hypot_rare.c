/* Scales both toward 1. */
T FN(T x, T y) {
  const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  if (dvm_impl_fabs_T(x) == infinity || dvm_impl_fabs_T(y) == infinity) {
    return infinity;
  }
  const T size = dvm_add_rn_T(dvm_impl_fabs_T(x), dvm_impl_fabs_T(y));
  if (!(size > 0)) {
    return size;
  }
  const dvm_i32 n = size < 1 ? DVM_PER_TYPE(T, 104, 700) : DVM_PER_TYPE(T, -80, -600);
  const T scale = dvm_impl_power_of_two_T(n);
  const T length = dvm_impl_hypot_normal_T(dvm_mul_rn_T(x, scale), dvm_mul_rn_T(y, scale));
  return dvm_mul_rn_T(length, dvm_impl_power_of_two_T(-n));
}
