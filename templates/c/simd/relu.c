/* Then a maximum with zero. */
W FN(W a, W b) {
  return dvm_max_P(dvm_M_P(a, b), 0);
}
