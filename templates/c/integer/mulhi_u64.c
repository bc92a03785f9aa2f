/* Four 32-bit products. */
dvm_u64 FN(dvm_u64 a, dvm_u64 b) {
  const dvm_u64 a_low = a & 0xffffffff;
  const dvm_u64 b_low = b & 0xffffffff;
  const dvm_u64 first = (a >> 32) * b_low + (a_low * b_low >> 32);
  const dvm_u64 second = a_low * (b >> 32) + (first & 0xffffffff);
  return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}
