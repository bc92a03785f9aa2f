/* Through the odd one of the two floats around x, from which a second rounding is right. */
T FN(FROM x) {
  dvm_f32 below;
  dvm_f32 above;
  __asm__("cvt.rm.f32.{FROM.ptx} %0, %1;" : "=f"(below) : "{FROM.ptx_register}"(x));
  __asm__("cvt.rp.f32.{FROM.ptx} %0, %1;" : "=f"(above) : "{FROM.ptx_register}"(x));
  return dvm_f32_to_T(dvm_f32_as_u32(below) & 1 ? below : above);
}
