/* One setp instruction. */
dvm_bool FN(T a, T b) {
  dvm_u32 holds;
  __asm__("{ .reg .pred p; setp.{C}{N.suffix}.{T.ptx} p, %1, %2; selp.u32 %0, 1, 0, p; }"
      : "=r"(holds)
      : "h"(a.bits), "h"(b.bits));
  return holds != 0;
}
