/* Two products. */
T FN(T a, T b, T sum) {
  const dvm_i32 first = (SHORT)a * (BYTE)(b >> H_shift);
  const dvm_i32 second = (SHORT)(a >> 16) * (BYTE)(b >> (H_shift + 8));
  return (T)((dvm_u32)sum + (dvm_u32)(first + second));
}
