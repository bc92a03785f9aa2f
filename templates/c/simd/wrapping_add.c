/* An unsigned addition. */
W FN(W a, W b) {
  return (W)((dvm_u32)a + (dvm_u32)b);
}
