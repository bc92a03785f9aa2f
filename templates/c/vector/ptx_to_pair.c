/* One cvt instruction. */
T FN(dvm_float2 x) {
  dvm_u32 bits;
  __asm__("cvt.rn.{T.ptx}.f32 %0, %1, %2;" : "=r"(bits) : "f"(x.y), "f"(x.x));
  return DVM_BIT_CAST(T, bits);
}
