/* Two steps. */
W FN(W a, W b, W c) {
  return dvm_M_P(dvm_STEP(a, b), c);
}
