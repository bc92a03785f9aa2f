/* One lane at a time. */
T_bits FN(T a, T b) {
  const T_bits ones = ((T_bits)1 << L_width) - 1;
  return (T_bits)((dvm_TEST_L(a.x, b.x) ? ones : 0) | (dvm_TEST_L(a.y, b.y) ? ones << L_width : 0));
}
