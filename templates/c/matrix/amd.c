/* Fragments for AMD's matrix instructions. A lane's sums come from one line of the tall factor, and
 * from neighbouring lines of the other. Its words of a factor are runs along a line, and amd.h says
 * which. */

/* By lines. The sum cannot wrap, so that neighbours make one access. */
dvm_u64 FN_place(dvm_u32 i, dvm_u32 stride, dvm_i32 by_column) {
  enum { LINES = DVM_MATRIX_LINES(P_m, P_n), COUNT = P_m * P_n / 32 };
  const dvm_u32 lane = dvm_lane() % 32;
  const dvm_u32 first =
      DVM_MATRIX_PLACE(P_m, P_n, lane % LINES, lane / LINES * COUNT, stride, by_column);
  return (dvm_u64)first + DVM_MATRIX_PLACE(P_m, P_n, 0, i, stride, by_column);
}

/* Each lane loads its own run. A fragment with words to spare repeats itself. */
void FN_load(DVM_GENERIC dvm_u32 *fragment, const DVM_GENERIC P_type *from, dvm_u32 stride,
    dvm_i32 by_column) {
  enum {
    IS_TALL = SIDE == DVM_MATRIX_TALL_SIDE(P_m, P_n),
    LINES = DVM_MATRIX_LINES(P_m, P_n),
    DEPTH = P_k * sizeof(P_type) / 4,
    RUN = DVM_MATRIX_RUN(IS_TALL, LINES, DEPTH, WORDS),
    COUNT = P_k * RUN / DEPTH,
    ALIGNMENT = RUN < 4 ? 4 * RUN : 16 /* CUDA asks that a line starts at a multiple of 16 bytes */
  };
  typedef dvm_u32 run DVM_MATRIX_VECTOR(RUN) __attribute__((may_alias, aligned(ALIGNMENT)));
  const dvm_u32 lane = dvm_lane() % 32;
  const dvm_u32 first = DVM_MATRIX_PART(IS_TALL, LINES, DEPTH, WORDS, lane) * COUNT;
  dvm_warp_barrier(DVM_MATRIX_LANES);
  DVM_MATRIX_UNROLLED
  for (dvm_u32 each = 0; each < WORDS / RUN; each++) {
    const dvm_u32 line =
        DVM_MATRIX_LINE(IS_TALL, LINES, lane) + each % DVM_MATRIX_RUNS(IS_TALL, LINES) * 16;
    run words;
    if ((by_column != 0) == SIDE) {
      const DVM_GENERIC void *start = &from[line * stride + first];
      words = *(const DVM_GENERIC run *)start;
    } else {
      const DVM_GENERIC P_type *const column = &from[first * stride + line];
      words = 0;
      DVM_MATRIX_UNROLLED
      for (dvm_u32 i = 0; i < COUNT; i++) {
        dvm_u32 element = 0;
        const dvm_u32 down = i * stride;
        __builtin_memcpy(&element, &column[down], sizeof *column);
        words[i * RUN / COUNT] |= element << i * sizeof *column % 4 * 8;
      }
    }
    __builtin_memcpy(fragment + (dvm_u64)each * RUN, &words, sizeof words);
  }
  dvm_warp_barrier(DVM_MATRIX_LANES);
}

/* By lines. */
dvm_u32 FN_packed_place(dvm_u32 stride) {
  const dvm_u32 lane = dvm_lane() % 32;
  return DVM_MATRIX_LINE(!F_side, 8, lane) * stride / 4 + DVM_MATRIX_PART(!F_side, 8, 4, 1, lane);
}
