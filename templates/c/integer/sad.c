/* A comparison and a difference. */
dvm_u32 FN(T a, T b, dvm_u32 sum) {
  return sum + (a < b ? (dvm_u32)b - (dvm_u32)a : (dvm_u32)a - (dvm_u32)b);
}
