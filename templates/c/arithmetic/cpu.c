/* Instructions of CPUs that no builtin gives on every compiler. */

/* The instruction itself. gcc's builtin would call the C library to set errno. */
T FN_sqrt_sse(T x) {
  __asm__("sqrts{P.letter} %0, %0" : "+x"(x));
  return x;
}

/* The instruction itself. gcc's builtin would call the C library to set errno. */
T FN_sqrt_avx(T x) {
  __asm__("vsqrts{P.letter} %0, %0, %0" : "+x"(x));
  return x;
}

/* The instruction itself. gcc's builtin would call the C library to set errno. */
T FN_sqrt_arm64(T x) {
  __asm__("fsqrt %{P.letter}0, %{P.letter}0" : "+w"(x));
  return x;
}

/* The instruction if the processor turns out to have it, and otherwise integer arithmetic. */
T FN_x86_fma(T a, T b, T c) {
  static int cached; /* 0 at first, then 1 with the instruction and -1 without */
  int state = __atomic_load_n(&cached, __ATOMIC_RELAXED);
  if (state == 0) {
    /* Leaf 1 reports FMA, OSXSAVE and AVX; then XCR0 says if the system saves SSE and AVX state. */
    const dvm_u32 needed = 1U << 12 | 1U << 27 | 1U << 28;
    dvm_u32 eax = 1, ebx, ecx = 0, edx, saved = 0;
    __asm__ volatile("cpuid" : "+a"(eax), "=b"(ebx), "+c"(ecx), "=d"(edx));
    if ((ecx & needed) == needed) {
      __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    }
    state = (saved & 6) == 6 ? 1 : -1;
    __atomic_store_n(&cached, state, __ATOMIC_RELAXED);
  }
  if (state < 0) {
    return dvm_impl_soft_fma_T(a, b, c);
  }
  __asm__ volatile("vfmadd213s{P.letter} {%2, %1, %0|%0, %1, %2}" : "+x"(a) : "x"(b), "x"(c));
  return a;
}
