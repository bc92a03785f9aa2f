/* One lane at a time. */
T FN(T a, T b) {
  return dvm_make_T(dvm_OP_L(a.x, b.x), dvm_OP_L(a.y, b.y));
}
