/* Matrices on NVIDIA's tensor cores. */

/* One wmma instruction. */
void FN_load(DVM_GENERIC P_word *fragment, const DVM_GENERIC P_type *from, dvm_u32 stride,
    dvm_i32 by_column) {
  P_word words[8];
  DVM_PTX_TOGETHER();
  if (by_column) {
    DVM_PTX_LOAD("wmma.load.{ROLE}.sync.aligned.col.m{P.m}n{P.n}k{P.k}", ".{PTX}",
        "={P.word.ptx_register}", words, WORDS, from, stride, dvm_is_shared(from));
  } else {
    DVM_PTX_LOAD("wmma.load.{ROLE}.sync.aligned.row.m{P.m}n{P.n}k{P.k}", ".{PTX}",
        "={P.word.ptx_register}", words, WORDS, from, stride, dvm_is_shared(from));
  }
  __builtin_memcpy(fragment, words, WORDS * sizeof *words);
}

/* One wmma instruction. */
void FN_store(
    DVM_GENERIC P_type *to, const DVM_GENERIC P_word *fragment, dvm_u32 stride, dvm_i32 by_column) {
  DVM_PTX_TOGETHER();
  if (by_column) {
    DVM_PTX_STORE("wmma.store.d.sync.aligned.col.m{P.m}n{P.n}k{P.k}", ".{P.type.ptx}",
        "{P.word.ptx_register}", fragment, P_words, to, stride, dvm_is_shared(to));
  } else {
    DVM_PTX_STORE("wmma.store.d.sync.aligned.row.m{P.m}n{P.n}k{P.k}", ".{P.type.ptx}",
        "{P.word.ptx_register}", fragment, P_words, to, stride, dvm_is_shared(to));
  }
}

/* One wmma instruction. */
void FN_mma_halves(DVM_GENERIC D_word *d, const DVM_GENERIC P_word *a, const DVM_GENERIC P_word *b,
    const DVM_GENERIC C_word *c, dvm_u32 by_column) {
  D_word words[8];
  DVM_PTX_MMA(by_column, ".m{P.m}n{P.n}k{P.k}.{D}.{C}", "={D.word.ptx_register}", words, D_words,
      "r", a, P_a, b, P_b, "{C.word.ptx_register}", c, C_words)
  __builtin_memcpy(d, words, D_words * sizeof *words);
}

/* One wmma instruction. */
void FN_mma(DVM_GENERIC D_word *d, const DVM_GENERIC P_word *a, const DVM_GENERIC P_word *b,
    const DVM_GENERIC C_word *c, dvm_u32 by_column) {
  D_word words[8];
  DVM_PTX_MMA(by_column, ".m{P.m}n{P.n}k{P.k}.{D.type.ptx}.{P.ptx}.{P.ptx}.{C.type.ptx}{SUFFIX}",
      "={D.word.ptx_register}", words, D_words, "{P.word.ptx_register}", a, P_a, b, P_b,
      "{C.word.ptx_register}", c, C_words)
  __builtin_memcpy(d, words, D_words * sizeof *words);
}

/* One mma instruction. */
void FN_mma_packed(DVM_GENERIC dvm_i32 *d, const DVM_GENERIC dvm_u32 *a,
    const DVM_GENERIC dvm_u32 *b, const DVM_GENERIC dvm_i32 *c, dvm_u32 by_column) {
  (void)by_column;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__(
      "mma.sync.aligned.m8n8k{P.depth}.row.col{BEFORE}.s32.{P.ptx}.{P.ptx}.s32{AFTER} "
      "{%0, %1}, {%2}, {%3}, {%4, %5};"
      : "=r"(d[0]), "=r"(d[1])
      : "r"(*a), "r"(*b), "r"(c[0]), "r"(c[1]));
}

/* One cvt instruction. */
dvm_f32 FN_round_tf32(dvm_f32 x) {
  dvm_u32 bits;
  DVM_PURE
  __asm__("cvt.rna.tf32.f32 %0, %1;" : "=r"(bits) : "f"(x));
  return DVM_BIT_CAST(dvm_f32, bits);
}
