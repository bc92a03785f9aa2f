/* One ld instruction. */
T FN(const DVM_GENERIC T *address) {
  R bits;
  __asm__ __volatile__("ld.global.{H}.u{T.width} %0, [%1];"
      : "={R.ptx_register}"(bits)
      : "l"(address)H_after);
  return (T)bits;
}
