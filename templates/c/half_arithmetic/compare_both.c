/* One lane at a time. */
dvm_bool FN(T a, T b) {
  return dvm_TEST_L(a.x, b.x) && dvm_TEST_L(a.y, b.y);
}
