/* One packing instruction. */
T FN(T_lane low, T_lane high) {
  const dvm_native_T pair = {DVM_BIT_CAST(dvm_native_L, low), DVM_BIT_CAST(dvm_native_L, high)};
  return DVM_BIT_CAST(T, pair);
}
