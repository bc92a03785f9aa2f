/* A subtraction and a selection. */
T FN(T x, T y) {
  const T difference = dvm_sub_rn_T(x, y);
  return x <= y ? 0 : difference;
}
