/* One lane at a time. */
T FN(T x) {
  return dvm_impl_truths_T(dvm_TEST_L(x.x) != 0, dvm_TEST_L(x.y) != 0);
}
