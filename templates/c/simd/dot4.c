/* Four products. */
T FN(T a, T b, T sum) {
  dvm_u32 total = (dvm_u32)sum;
  for (int shift = 0; shift < 32; shift += 8) {
    total += (dvm_u32)((BYTE)(a >> shift) * (BYTE)(b >> shift));
  }
  return (T)total;
}
