/* A subtraction and a selection. */
T FN(T x, T y) {
  /* As in dvm_sub_rn, but the comparison takes the hidden operands too, and so needs no copies. */
  const T a = dvm_impl_opaque_T(x);
  const T b = dvm_impl_opaque_T(y);
  const T difference = dvm_impl_opaque_T(dvm_impl_bare_sub_T(a, b));
  return a <= b ? 0 : difference;
}
