/* Matrices without tensor cores. layout.h says which lane holds what. */

/* Each lane loads its own elements. A fragment with words to spare repeats itself. */
void FN_load_factor(DVM_GENERIC P_word *fragment, const DVM_GENERIC P_type *from, dvm_u32 stride,
    dvm_i32 by_column) {
  enum {
    PACKED = sizeof(P_word) / sizeof(P_type), /* NOLINT(bugprone-sizeof-expression) */
    DEPTH = P_k / PACKED / 4,
    BLOCKS = OUTER / 8 * DEPTH
  };
  const dvm_u32 lane = dvm_lane() % 32;
  const int is_tall = SIDE == DVM_MATRIX_TALL_SIDE(P_m, P_n);
  const int is_along_k = (by_column != 0) == SIDE;
  dvm_warp_barrier(DVM_MATRIX_LANES);
  DVM_MATRIX_UNROLLED
  for (dvm_u32 block = 0; block < BLOCKS; block++) {
    const dvm_u32 line = block / DEPTH * 8 + lane / 4;
    P_type elements[PACKED];
    DVM_MATRIX_UNROLLED
    for (dvm_u32 i = 0; i < PACKED; i++) {
      const dvm_u32 k = (block % DEPTH * 4 + lane % 4) * PACKED + i;
      DVM_MATRIX_COPY(elements[i], from[is_along_k ? line * stride + k : k * stride + line]);
    }
    DVM_MATRIX_UNROLLED
    for (dvm_u32 first = 0; first < WORDS; first += BLOCKS) {
      __builtin_memcpy(
          fragment + first + DVM_MATRIX_WORD(is_tall, block / DEPTH, block % DEPTH, DEPTH),
          elements, sizeof elements);
    }
  }
  dvm_warp_barrier(DVM_MATRIX_LANES);
}

/* Four lanes to a line. */
dvm_u32 FN_packed_place(dvm_u32 stride) {
  const dvm_u32 lane = dvm_lane() % 32;
  return lane / 4 * stride / 4 + lane % 4;
}

/* Each lane loads its own word. */
void FN_load_packed(DVM_GENERIC dvm_u32 *fragment, const DVM_GENERIC dvm_u8 *from, dvm_u32 stride) {
  dvm_warp_barrier(DVM_MATRIX_LANES);
  /* The words are aligned, and may have any type. */
  typedef __attribute__((may_alias)) dvm_u32 word;
  const DVM_GENERIC void *words = from;
  *fragment = ((const DVM_GENERIC word *)words)[dvm_impl_matrix_place_F_P(stride)];
  dvm_warp_barrier(DVM_MATRIX_LANES);
}

/* By blocks. */
dvm_u64 FN_place(dvm_u32 i, dvm_u32 stride, dvm_i32 by_column) {
  enum { BLOCKS = DVM_MATRIX_BLOCKS(P_m, P_n) };
  const dvm_u32 lane = dvm_lane() % 32;
  const dvm_u32 tall = DVM_MATRIX_TALL_LINE(lane, i, BLOCKS);
  return DVM_MATRIX_PLACE(
      P_m, P_n, tall, DVM_MATRIX_OTHER_LINE(lane, i, BLOCKS), stride, by_column);
}

/* Each lane loads its own elements. */
void FN_load_sum(DVM_GENERIC P_word *fragment, const DVM_GENERIC P_type *from, dvm_u32 stride,
    dvm_i32 by_column) {
  enum { COUNT = P_m * P_n / 32 };
  P_type elements[COUNT];
  dvm_warp_barrier(DVM_MATRIX_LANES);
  DVM_MATRIX_UNROLLED
  for (dvm_u32 i = 0; i < COUNT; i++) {
    DVM_MATRIX_COPY(elements[i], from[dvm_impl_matrix_place_P(i, stride, by_column)]);
  }
  dvm_warp_barrier(DVM_MATRIX_LANES);
  __builtin_memcpy(fragment, elements, sizeof elements);
}

/* Each lane stores its own elements. */
void FN_store(
    DVM_GENERIC P_type *to, const DVM_GENERIC P_word *fragment, dvm_u32 stride, dvm_i32 by_column) {
  enum { COUNT = P_m * P_n / 32 };
  P_type elements[COUNT];
  __builtin_memcpy(elements, fragment, sizeof elements);
  dvm_warp_barrier(DVM_MATRIX_LANES);
  DVM_MATRIX_UNROLLED
  for (dvm_u32 i = 0; i < COUNT; i++) {
    DVM_MATRIX_COPY(to[dvm_impl_matrix_place_P(i, stride, by_column)], elements[i]);
  }
  dvm_warp_barrier(DVM_MATRIX_LANES);
}

/* Each lane fetches the lines that it needs by shuffles, and adds in the order of k. */
void FN_add(DVM_GENERIC E_wide *sums, const DVM_GENERIC P_word *a, const DVM_GENERIC P_word *b) {
  enum {
    COUNT = P_m * P_n / 32,
    BLOCKS = DVM_MATRIX_BLOCKS(P_m, P_n),
    DEPTH = P_k * sizeof(P_type) / sizeof(P_word) / 4
  };
  const DVM_GENERIC P_word *const tall = DVM_MATRIX_TALL_SIDE(P_m, P_n) ? b : a;
  const DVM_GENERIC P_word *const other = DVM_MATRIX_TALL_SIDE(P_m, P_n) ? a : b;
  const dvm_lanemask_t lanes = DVM_MATRIX_LANES;
  const dvm_i32 lane = (dvm_i32)dvm_lane() % 32;
  DVM_MATRIX_UNROLLED
  for (int along = 0; along < DEPTH; along++) {
    for (int word = 0; word < 4; word++) {
      P_word from_tall[BLOCKS];
      DVM_MATRIX_UNROLLED
      for (int block = 0; block < BLOCKS; block++) {
        from_tall[block] = dvm_shuffle_WORD(
            lanes, tall[DVM_MATRIX_WORD(1, block, along, DEPTH)], lane / 4 * 4 + word, 32);
      }
      DVM_MATRIX_UNROLLED
      for (int line = 0; line < COUNT / BLOCKS; line++) {
        const P_word from_other =
            dvm_shuffle_WORD(lanes, other[DVM_MATRIX_WORD(0, line / 2, along, DEPTH)],
                (lane % 4 * 2 + line % 2) * 4 + word, 32);
        DVM_MATRIX_UNROLLED
        for (int block = 0; block < BLOCKS; block++) {
          const int i = line % 2 + 2 * (block + line / 2 * BLOCKS);
          sums[i] = dvm_impl_matrix_dot_E(sums[i], from_tall[block], from_other);
        }
      }
    }
  }
}

/* Widens c, adds the products, and rounds once. */
void FN_mma(DVM_GENERIC D_word *d, const DVM_GENERIC P_word *a, const DVM_GENERIC P_word *b,
    const DVM_GENERIC C_word *c, dvm_u32 by_column) {
  enum { COUNT = P_m * P_n / 32 };
  C_type given[COUNT];
  C_wide sums[COUNT];
  D_type results[COUNT];
  (void)by_column;
  __builtin_memcpy(given, c, sizeof given);
  DVM_MATRIX_UNROLLED
  for (int i = 0; i < COUNT; i++) {
    sums[i] = dvm_impl_matrix_widen_C(given[i]);
  }
  dvm_impl_matrix_add_IN_P((DVM_GENERIC C_wide *)sums, a, b);
  DVM_MATRIX_UNROLLED
  for (int i = 0; i < COUNT; i++) {
    results[i] = dvm_impl_matrix_round_D(sums[i]);
  }
  __builtin_memcpy(d, results, sizeof results);
}

/* The product alone cannot overflow, so c is added afterwards. */
void FN_mma_saturating(DVM_GENERIC dvm_i32 *d, const DVM_GENERIC dvm_u32 *a,
    const DVM_GENERIC dvm_u32 *b, const DVM_GENERIC dvm_i32 *c, dvm_u32 by_column) {
  enum { COUNT = P_m * P_n / 32 };
  dvm_i32 products[COUNT] = {0};
  dvm_matrix_mma_P_C_D(
      (DVM_GENERIC dvm_i32 *)products, a, b, (DVM_GENERIC dvm_i32 *)products, by_column);
  DVM_MATRIX_UNROLLED
  for (int i = 0; i < COUNT; i++) {
    const dvm_i64 sum = (dvm_i64)c[i] + products[i];
    d[i] = (dvm_i32)dvm_min_i64(dvm_max_i64(sum, -0x7fffffff - 1), 0x7fffffff);
  }
}
