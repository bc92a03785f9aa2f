/* One lane at a time. */
T FN(T a, T b) {
  return dvm_impl_truths_T(dvm_TEST_L(a.x, b.x), dvm_TEST_L(a.y, b.y));
}
