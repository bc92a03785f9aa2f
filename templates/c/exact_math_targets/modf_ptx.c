/* Subtracts the integral part, which is exact. */
T FN(T x, DVM_GENERIC T *whole) {
  const T integral = dvm_trunc_T(x);
  T fraction = dvm_impl_signed_T(dvm_impl_sign_T(x), 0);
  __asm__("{ .reg .pred p; setp.neu.{T.ptx} p, %1, %2; @p sub.rn.{T.ptx} %0, %1, %2; }"
      : "+{T.ptx_register}"(fraction)
      : "{T.ptx_register}"(x), "{T.ptx_register}"(integral));
  *whole = integral;
  return fraction;
}
