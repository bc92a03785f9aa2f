/* Two steps. */
W FN(W a, W b, W c) {
  return dvm_LAST(dvm_STEP(a, b), c);
}
