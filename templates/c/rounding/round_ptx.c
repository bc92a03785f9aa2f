/* Adds a half of the same sign, rounding toward zero, and truncates. */
T FN(T x) {
  T nudge;
  T sum;
  __asm__("copysign.{T.ptx} %0, %1, %2;"
      : "={T.ptx_register}"(nudge)
      : "{T.ptx_register}"(x), "{T.ptx_register}"((T)0.5));
  __asm__("add.rz.{T.ptx} %0, %1, %2;"
      : "={T.ptx_register}"(sum)
      : "{T.ptx_register}"(x), "{T.ptx_register}"(nudge));
  return dvm_trunc_T(sum);
}
