/* Starts the recurrence at the orders 0 and 1. */
T FN(dvm_i32 n, T a, dvm_i32 second) {
  /* Below this every order from 2 on has underflowed or overflowed. */
  a = n > 1 ? dvm_max_T(a, DVM_PER_TYPE(T, 0x1p-80f, 0x1p-600)) : a;
  const int decays = !second && n > 1 && (T)n > a;
  const dvm_impl_wide_T zero = dvm_impl_order0_wide_T(a, second || decays);
  const dvm_impl_wide_T one = dvm_impl_order1_wide_T(a, second || decays);
  if (n <= 1) {
    return n ? dvm_add_rn_T(one.hi, one.lo) : dvm_add_rn_T(zero.hi, zero.lo);
  }
  return dvm_impl_bessel_climb_T(0, n, a, zero, one, decays);
}
