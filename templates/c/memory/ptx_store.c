/* One st instruction. */
void FN(DVM_GENERIC T *address, T value) {
  __asm__ __volatile__("st.global.{H}.u{T.width} [%0], %1;"
      :
      : "l"(address), "{R.ptx_register}"((R)value)
      : "memory");
}
