/* One lane at a time. */
T FN(T x) {
  return dvm_make_T(dvm_F_L(x.x), dvm_F_L(x.y));
}
