/* Products on gfx11 and gfx12, in waves of 32. */

/* Doubles a run with that of the lane `distance` away. Both get the lower lane's first. */
void FN_join(DVM_GENERIC dvm_u32 *words, dvm_i32 count, dvm_i32 distance) {
  const dvm_bool is_upper = (dvm_lane() & (dvm_u32)distance) != 0;
  DVM_MATRIX_UNROLLED
  for (dvm_i32 i = 0; i < 4; i++) {
    if (i < count) {
      const dvm_u32 own = words[i];
      const dvm_u32 theirs = dvm_shuffle_xor_u32(DVM_FULL_MASK, own, distance, 32);
      words[i] = is_upper ? theirs : own;
      words[count + i] = is_upper ? own : theirs;
    }
  }
}

/* From the lanes that share a line. */
void FN_operand(DVM_GENERIC dvm_u32 *words, const DVM_GENERIC dvm_u32 *from, dvm_i32 run,
    dvm_i32 depth, dvm_bool is_tall) {
  __builtin_memcpy(words, from, (dvm_u32)run * sizeof *words);
  if (4 * run == depth) {
    dvm_impl_matrix_join(words, run, DVM_WMMA_ROW(is_tall, 1) == 8 ? 1 : 8);
  }
  if (run < depth && DVM_WMMA_TAKES(depth) == depth) {
    dvm_impl_matrix_join(words, depth / 2, 16);
  }
}

/* One instruction. */
void FN_floats(
    DVM_GENERIC dvm_f32 *sums, const DVM_GENERIC dvm_u32 *a, const DVM_GENERIC dvm_u32 *b) {
  typedef E_lane operand DVM_MATRIX_VECTOR(DVM_WMMA_TAKES(16));
  typedef dvm_f32 eight DVM_MATRIX_VECTOR(8);
  operand factors[2];
  eight total;
  DVM_MATRIX_COPY(factors[0], *a);
  DVM_MATRIX_COPY(factors[1], *b);
  DVM_MATRIX_COPY(total, *sums);
  total = WMMA(factors[0], factors[1], total);
  __builtin_memcpy(sums, &total, sizeof total);
}

/* One instruction, or two for 32 nibbles on gfx11. */
void FN_integers(
    DVM_GENERIC dvm_i32 *sums, const DVM_GENERIC dvm_u32 *a, const DVM_GENERIC dvm_u32 *b) {
  enum { WORDS = E_bits == 4 ? 2 : DVM_WMMA_TAKES(4) };
  typedef dvm_i32 operand DVM_MATRIX_VECTOR(WORDS);
  typedef dvm_i32 eight DVM_MATRIX_VECTOR(8);
  operand factors[2];
  eight total;
  DVM_MATRIX_COPY(total, *sums);
  DVM_MATRIX_UNROLLED
  for (int first = 0; first < DVM_WMMA_TAKES(4); first += WORDS) {
    DVM_MATRIX_COPY(factors[0], a[first]);
    DVM_MATRIX_COPY(factors[1], b[first]);
    total = WMMA(E_is_signed, factors[0], E_is_signed, factors[1], total, 0);
  }
  __builtin_memcpy(sums, &total, sizeof total);
}

/* WMMA. Each lane keeps the sums that are its own, of a product that may be wider than is needed.
 */
void FN_add(DVM_GENERIC E_wide *sums, const DVM_GENERIC dvm_u32 *a, const DVM_GENERIC dvm_u32 *b) {
  enum {
    IS_B_TALL = DVM_MATRIX_TALL_SIDE(P_m, P_n),
    LINES = DVM_MATRIX_LINES(P_m, P_n),
    COUNT = P_m * P_n / 32,
    DEPTH = P_k * sizeof(P_type) / 4,
    TALL_RUN = DVM_MATRIX_RUN(1, LINES, DEPTH, IS_B_TALL ? P_b : P_a),
    OTHER_RUN = DVM_MATRIX_RUN(0, LINES, DEPTH, IS_B_TALL ? P_a : P_b),
    RUNS = DVM_MATRIX_RUNS(1, LINES)
  };
  const dvm_u32 lane = dvm_lane() % 32;
  dvm_u32 other[8];
  dvm_u32 tall[8];
  E_wide totals[RUNS][8];
  dvm_impl_matrix_operand(other, IS_B_TALL ? a : b, OTHER_RUN, DEPTH, 0);
  DVM_MATRIX_UNROLLED
  for (int each = 0; each < RUNS; each++) {
    DVM_MATRIX_UNROLLED
    for (int i = 0; i < 8; i++) {
      totals[each][i] = sums[i % COUNT];
    }
    dvm_impl_matrix_operand(tall, (IS_B_TALL ? b : a) + each * TALL_RUN, TALL_RUN, DEPTH, 1);
    dvm_impl_matrix_wmma_E(totals[each], other, tall);
  }
  DVM_MATRIX_UNROLLED
  for (int each = 0; each < RUNS * 8; each++) {
    const dvm_u32 own = LINES == 8 ? lane / 8 : lane / 16 % RUNS;
    const E_wide kept = sums[each % COUNT];
    const E_wide total = totals[each / 8][each % 8];
    sums[each % COUNT] = each < COUNT || own == (dvm_u32)(each / COUNT) ? total : kept;
  }
}
