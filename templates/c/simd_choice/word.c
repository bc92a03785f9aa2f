/* Compares the result with a. */
W FN(W a, W b, DVM_GENERIC dvm_bool *chose_a) {
  const W result = dvm_M_P(a, b);
  *chose_a = result == a;
  return result;
}
