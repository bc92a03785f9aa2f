/* One packed instruction. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  typedef P_element lanes __attribute__((ext_vector_type(P_count)));
  const lanes result = CALL(DVM_BIT_CAST(lanes, a), DVM_BIT_CAST(lanes, b));
  return DVM_BIT_CAST(dvm_u32, result);
}
