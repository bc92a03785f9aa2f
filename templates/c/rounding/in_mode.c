/* Integer arithmetic on the bits. */
T FN(T x) {
  return dvm_impl_integral_T(x, MODE, AWAY);
}
