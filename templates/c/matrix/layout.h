/* A matrix is cut into blocks of 8 lines, each line four words long. Lane 4 * line + word holds one
 * word of each block. One factor is the tall one: a, unless b has more than twice as many lines. */
#define DVM_MATRIX_TALL_SIDE(m, n) ((n) > 2 * (m))

/* Where in its fragment a lane keeps a block, of `depth` along k. */
#define DVM_MATRIX_WORD(is_tall, lines, along, depth) \
  ((is_tall) ? (lines) % 2 + 2 * (along) + (lines) / 2 * 2 * (depth) : (along) + (lines) * (depth))

/* Element i of a lane's sum comes from one line of the tall factor and one of the other. */
#define DVM_MATRIX_BLOCKS(m, n) ((DVM_MATRIX_TALL_SIDE(m, n) ? (n) : (m)) / 8)
#define DVM_MATRIX_TALL_LINE(lane, i, blocks) ((lane) / 4 + (i) / 2 % (blocks) * 8)
#define DVM_MATRIX_OTHER_LINE(lane, i, blocks) ((lane) % 4 * 2 + (i) % 2 + (i) / 2 / (blocks) * 8)
#define DVM_MATRIX_PLACE(m, n, tall_line, other_line, stride, by_column) \
  (((by_column) != 0) == DVM_MATRIX_TALL_SIDE(m, n) ? (tall_line) * (stride) + (other_line) \
                                                    : (other_line) * (stride) + (tall_line))

/* C++ cannot assign a struct from one address space to another. */
#define DVM_MATRIX_COPY(to, from) __builtin_memcpy(&(to), &(from), sizeof(to))

#define DVM_MATRIX_LANES \
  ((dvm_lanemask_t)0xffffffffU << (dvm_warp_size() > 32 ? dvm_lane() & 32 : 0))

/* Fragments stay in registers only if every index into them is a constant. */
#if DVM_FEATURE_CLANG && !DVM_TARGET_HOST
#define DVM_MATRIX_UNROLLED _Pragma("unroll")
#else
#define DVM_MATRIX_UNROLLED
#endif

#define DVM_MATRIX_LINES(m, n) ((m) > (n) ? (m) : (n))
#define DVM_MATRIX_VECTOR(count) __attribute__((ext_vector_type(count)))
