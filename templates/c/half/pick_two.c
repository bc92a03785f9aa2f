/* Register moves. */
T FN(T a, T b) {
  return dvm_make_T(a.MEMBER, b.MEMBER);
}
