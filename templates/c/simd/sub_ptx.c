/* add.s16x2, into which ptxas folds the negation. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  dvm_u32 negated;
  __asm__("{ .reg .b16 x, y; mov.b32 {x, y}, %1; neg.s16 x, x; neg.s16 y, y; mov.b32 %0, {x, y}; }"
      : "=r"(negated)
      : "r"(b));
  return dvm_add_P(a, negated);
}
