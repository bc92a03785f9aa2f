/* A comparison and a subtraction. */
T FN(T x, T y) {
  return x <= y ? 0 : dvm_sub_rn_T(x, y);
}
