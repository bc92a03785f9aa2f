/* Sums the products in 64 bits. */
T FN(T a, T b, T sum, dvm_bool saturate) {
  dvm_i64 total = sum;
  for (int above = 0; above < 32; above += N_lane) {
    const dvm_i64 x = (T)((dvm_u32)a << above) >> (32 - N_lane);
    total += x * ((T)((dvm_u32)b << above) >> (32 - N_lane));
  }
  const dvm_i64 largest = 0xffffffffU >> T_has_sign;
  return (T)(saturate ? dvm_max_i64(dvm_min_i64(total, largest), largest - 0xffffffffU) : total);
}
