/* Then a maximum with zero. */
W FN(W a, W b, W c) {
  return dvm_max_P(dvm_OP_P(a, b, c), 0);
}
