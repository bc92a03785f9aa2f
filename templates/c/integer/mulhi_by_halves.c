/* Four 32-bit products. */
T FN(T a, T b) {
  const T a_low = a & 0xffffffff;
  const T b_low = b & 0xffffffff;
  const T first = (a >> 32) * b_low + (T)((dvm_u64)a_low * (dvm_u64)b_low >> 32);
  const T second = a_low * (b >> 32) + (first & 0xffffffff);
  return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}
