/* The top bit's borrow. A comparison could become OpIAddCarry, which PoCL lacks. */
dvm_u64 FN(dvm_u64 a, dvm_u64 b) {
  return ((~a & b) | (~(a ^ b) & (a - b))) >> 63;
}
