/* Packed operations that a target has an instruction for. */

/* One packed instruction. */
dvm_u32 FN_vector(dvm_u32 a, dvm_u32 b) {
  typedef P_element lanes __attribute__((ext_vector_type(P_count)));
  const lanes result = CALL(DVM_BIT_CAST(lanes, a), DVM_BIT_CAST(lanes, b));
  return DVM_BIT_CAST(dvm_u32, result);
}

/* One packed instruction. */
dvm_u32 FN_vector_sum(dvm_u32 a, dvm_u32 b) {
  typedef P_element lanes __attribute__((ext_vector_type(P_count)));
  const lanes result = DVM_BIT_CAST(lanes, a) + DVM_BIT_CAST(lanes, b) * (P_element)OP_factor;
  return DVM_BIT_CAST(dvm_u32, result);
}

/* OpenCL.std, on a vector of the lanes. */
dvm_u32 FN_vector_spirv(dvm_u32 a, dvm_u32 b) {
  typedef P_element lanes __attribute__((ext_vector_type(P_count)));
  DVM_SPIRV_PURE lanes CALL(lanes, lanes);
  const lanes result = CALL(DVM_BIT_CAST(lanes, a), DVM_BIT_CAST(lanes, b));
  return DVM_BIT_CAST(dvm_u32, result);
}

/* One video instruction. */
dvm_u32 FN_video_ptx(dvm_u32 a, dvm_u32 b) {
  dvm_u32 result;
  DVM_PURE
  __asm__("vabsdiff4.u32.{P.ptx}.{P.ptx}{SUM} %0, %1, %2, %3;"
      : "=r"(result)
      : "r"(a), "r"(b), "r"(0));
  return result;
}
