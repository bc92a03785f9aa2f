/* One ld instruction. */
T FN(const DVM_GENERIC T *address) {
  T bits;
  __asm__ __volatile__("ld.global.{H}.v4.u32 {%0, %1, %2, %3}, [%4];"
      : "=r"(bits.x), "=r"(bits.y), "=r"(bits.z), "=r"(bits.w)
      : "l"(address)H_after);
  return bits;
}
