/* Products on gfx908 and its successors, where a wave holds two warps. */

/* MFMA writes to idle lanes too, whose registers may hold the other warp's values. */
dvm_bool FN_is_whole_wave(void) {
  const dvm_u32 threads = dvm_block_size_x() * dvm_block_size_y() * dvm_block_size_z();
  return (dvm_active_lanes() | (threads <= 32 ? ~(dvm_lanemask_t)0xffffffffU : 0)) == DVM_FULL_MASK;
}

/* MFMA, or shuffles while the wave's other warp is elsewhere. */
void FN_add(DVM_GENERIC E_wide *sums, const DVM_GENERIC dvm_u32 *a, const DVM_GENERIC dvm_u32 *b) {
  enum {
    LINES = DVM_MATRIX_LINES(P_m, P_n),
    DEPTH = P_k * sizeof(P_type) / 4,
    OWN = DVM_MATRIX_RUN(1, LINES, DEPTH, DVM_MATRIX_LINES(P_a, P_b)),
    RUN = DVM_MATRIX_RUN(0, LINES, DEPTH, 0),
    STEP = sizeof(OPERAND) / 4
  };
  const DVM_GENERIC dvm_u32 *const tall = DVM_MATRIX_TALL_SIDE(P_m, P_n) ? b : a;
  const DVM_GENERIC dvm_u32 *const other = DVM_MATRIX_TALL_SIDE(P_m, P_n) ? a : b;
  const dvm_lanemask_t lanes = DVM_MATRIX_LANES;
  dvm_u32 line[DEPTH];
  dvm_u32 run[RUN];
  DVM_MATRIX_UNROLLED
  for (int i = 0; i < DEPTH; i++) {
    line[i] =
        i < OWN ? tall[i] & ~(dvm_u32)E_ignored : dvm_shuffle_xor_u32(lanes, line[i % OWN], 16, 32);
    run[i % RUN] = other[i % RUN] & ~(dvm_u32)E_ignored;
  }
  if (__builtin_expect(HAS && dvm_impl_matrix_is_whole_wave(), 1)) {
    typedef E_wide block DVM_MATRIX_VECTOR(4);
    block blocks[2];
    OPERAND own[32 / 8 * RUN / STEP];
    OPERAND shared[RUN / STEP];
    __builtin_memcpy(blocks, sums, sizeof blocks);
    __builtin_memcpy(own, line, sizeof line);
    __builtin_memcpy(shared, run, sizeof run);
    DVM_MATRIX_UNROLLED
    for (int i = 0; i < RUN / STEP; i++) {
      DVM_MFMA_RUN(MFMA, blocks[0], blocks[1], shared[i], own[i], LINES, 0);
      DVM_MFMA_RUN(MFMA, blocks[0], blocks[1], shared[i], own[RUN / STEP + i], LINES, 1);
      if (LINES == 32) {
        DVM_MFMA_RUN(MFMA, blocks[0], blocks[1], shared[i], own[2 * RUN / STEP + i], LINES, 2);
        DVM_MFMA_RUN(MFMA, blocks[0], blocks[1], shared[i], own[3 * RUN / STEP + i], LINES, 3);
      }
    }
    __builtin_memcpy(sums, blocks, sizeof blocks);
  }
  /* Asked again, since LLVM copies the sums around an else. */
  if (__builtin_expect(HAS && dvm_impl_matrix_is_whole_wave(), 1)) {
    return;
  }
  /* A loop keeps this short. The words move along, since an index would put them in memory. */
  const dvm_u32 first = dvm_lane() / LINES * LINES;
  DVM_MFMA_HOLD(sums);
  _Pragma("nounroll") for (int round = 0; round < RUN; round++) {
    DVM_MATRIX_UNROLLED
    for (dvm_u32 from = 0; from < LINES; from++) {
      const dvm_u32 theirs = dvm_impl_read_lane(lanes, run[0], first + from);
      sums[from % 8] = dvm_impl_matrix_dot_E(sums[from % 8], line[(dvm_u64)from / 8 * RUN], theirs);
    }
    __builtin_memmove(line, line + 1, sizeof line - sizeof *line);
    __builtin_memmove(run, run + 1, sizeof run - sizeof *run);
  }
  DVM_MFMA_HOLD(sums);
}
