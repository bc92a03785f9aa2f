/* Nothing. */
dvm_u8 FN(dvm_u8 x, dvm_speed speed) {
  (void)speed;
  return x;
}
