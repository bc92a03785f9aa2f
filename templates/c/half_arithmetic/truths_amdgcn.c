/* Two selects, kept as floats so that v_pack_b32_f16 joins them. */
T FN(dvm_bool low, dvm_bool high) {
  dvm_native_T pair = {(dvm_native_L)low, (dvm_native_L)high};
  __asm__("" : "+v"(pair));
  return DVM_BIT_CAST(T, pair);
}
