/* mov.b32, which ptxas folds into the instructions around it. */
T FN(T_lane low, T_lane high) {
  dvm_u32 pair;
  __asm__("mov.b32 %0, {%1, %2};" : "=r"(pair) : "h"(low.bits), "h"(high.bits));
  return DVM_BIT_CAST(T, pair);
}
