/* Four fused multiply-adds, in one block so that ptxas can pair them. */
T FN(T a, T b, T c) {
  dvm_u32 result;
  __asm__("{ .reg .b16 ax, ay, bx, by, x, y;"
          " mov.b32 {ax, ay}, %1; mov.b32 {bx, by}, %2; mov.b32 {x, y}, %3;"
          " fma.rn.{T.lane.ptx} x, ax, bx, x; fma.rn.{T.lane.ptx} y, ax, by, y;"
          " fma.rn.{T.lane.ptx} y, ay, bx, y; neg.{T.lane.ptx} ay, ay; fma.rn.{T.lane.ptx} x, ay, "
          "by, x;"
          " mov.b32 %0, {x, y}; }"
      : "=r"(result)
      : "r"(DVM_BIT_CAST(dvm_u32, a)), "r"(DVM_BIT_CAST(dvm_u32, b)),
      "r"(DVM_BIT_CAST(dvm_u32, c)));
  return DVM_BIT_CAST(T, result);
}
