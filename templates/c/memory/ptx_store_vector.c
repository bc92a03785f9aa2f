/* One st instruction. */
void FN(DVM_GENERIC T *address, T value) {
  __asm__ __volatile__("st.global.{H}.v4.u32 [%0], {%1, %2, %3, %4};"
      :
      : "l"(address), "r"(value.x), "r"(value.y), "r"(value.z), "r"(value.w)
      : "memory");
}
