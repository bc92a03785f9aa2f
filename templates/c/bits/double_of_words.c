/* Register moves. */
dvm_f64 FN(dvm_i32 high, dvm_i32 low) {
  const dvm_u64 bits = (dvm_u64)high << 32 | (dvm_u32)low;
  return DVM_BIT_CAST(dvm_f64, bits);
}
