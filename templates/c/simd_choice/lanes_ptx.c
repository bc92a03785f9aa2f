/* Compares the result with a, in a form that ptxas makes one instruction. */
dvm_u32 FN(
    dvm_u32 a, dvm_u32 b, DVM_GENERIC dvm_bool *high_chose_a, DVM_GENERIC dvm_bool *low_chose_a) {
  const dvm_u32 result = dvm_M_P(a, b);
  dvm_u32 low;
  dvm_u32 high;
  __asm__("{ .reg .b16 x, y, ax, ay; .reg .pred p, q; mov.b32 {x, y}, %2; mov.b32 {ax, ay}, %3; "
          "setp.eq.b16 p, x, ax; setp.eq.b16 q, y, ay; "
          "selp.b32 %0, 1, 0, p; selp.b32 %1, 1, 0, q; }"
      : "=r"(low), "=r"(high)
      : "r"(result), "r"(a));
  *high_chose_a = DVM_BIT_CAST(dvm_bool, (dvm_u8)high);
  *low_chose_a = DVM_BIT_CAST(dvm_bool, (dvm_u8)low);
  return result;
}
