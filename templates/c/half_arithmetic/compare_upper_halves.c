/* Compares as floats, and keeps the upper half of each 1 or 0. */
T FN(T a, T b) {
  dvm_u32 truths;
  __asm__(
      "{ .reg .b32 x, y; set.{C}{N.suffix}.f32.f32 x, %1, %2; set.{C}{N.suffix}.f32.f32 y, %3, %4;"
      " prmt.b32 %0, x, y, 0x7632; }"
      : "=r"(truths)
      : "f"(dvm_L_to_f32(a.x)), "f"(dvm_L_to_f32(b.x)), "f"(dvm_L_to_f32(a.y)),
      "f"(dvm_L_to_f32(b.y)));
  return DVM_BIT_CAST(T, truths);
}
