/* Register moves. */
dvm_u64 FN(dvm_u32 high, dvm_u32 low) {
  return (dvm_u64)high << 32 | low;
}
