/* A lane has runs of a factor's lines. These macros give their number and their words, the first's
 * line, and which part of the line it is. `lines` counts the tall factor's, `depth` the words in
 * one, and `room` those in the fragment. */

/* gfx12's WMMA takes half a line from a lane, and gfx11's a whole one. gfx11 deals the rows of its
 * sums to the two halves of a warp in turn, so the other factor's lines are dealt in the same way.
 * 32 lines are two operands, and 8 lines fill one twice. */
#define DVM_WMMA_TAKES(depth) (DVM_FEATURE_AMD_WMMA_GFX12 ? (depth) / 2 : (depth))
#define DVM_WMMA_ROW(is_tall, lane) \
  (DVM_FEATURE_AMD_WMMA_GFX12 || (is_tall) ? (lane) % 16 : (lane) % 2 * 8 + (lane) % 16 / 2)

#if !DVM_FEATURE_AMD_MFMA
#define DVM_MATRIX_RUNS(is_tall, lines) ((is_tall) && (lines) == 32 ? 2 : 1)
#define DVM_MATRIX_RUN(is_tall, lines, depth, room) \
  ((room) / DVM_MATRIX_RUNS(is_tall, lines) < DVM_WMMA_TAKES(depth) \
          ? (room) / DVM_MATRIX_RUNS(is_tall, lines) \
          : DVM_WMMA_TAKES(depth))
#define DVM_MATRIX_LINE(is_tall, lines, lane) \
  (DVM_WMMA_ROW(is_tall, lane) % ((lines) == 16 || ((is_tall) && (lines) == 32) ? 16 : 8))
#define DVM_MATRIX_PART(is_tall, lines, depth, room, lane) \
  (((lane) / 16 * 2 + DVM_WMMA_ROW(is_tall, lane) / 8) * \
      ((depth) / DVM_MATRIX_RUN(is_tall, lines, depth, room)) / 4)
#else
/* Only MFMA's forms with 16 blocks of 4 lanes keep the two warps of a wave apart. A lane has its
 * whole line of the tall factor if there is room, and otherwise half. It takes the other factor
 * from the block that the instruction names, among the 16 or 32 lanes that need the same lines. */
#define DVM_MATRIX_RUNS(is_tall, lines) 1
#define DVM_MATRIX_RUN(is_tall, lines, depth, room) \
  (!(is_tall) ? (depth) * 8 / (lines) : (room) < (depth) ? (room) : (depth))
#define DVM_MATRIX_LINE(is_tall, lines, lane) \
  ((is_tall) ? (lane) % (lines) : (lane) / (lines) * 8 + (lane) % 8)
#define DVM_MATRIX_PART(is_tall, lines, depth, room, lane) \
  (((room) < (depth) ? (lane) / (lines) : 0) ^ ((is_tall) ? 0 : (lane) % (lines) / 8))

typedef _Float16 dvm_impl_mfma_f16 DVM_MATRIX_VECTOR(4);
typedef short dvm_impl_mfma_bf16 DVM_MATRIX_VECTOR(4);
typedef short dvm_impl_mfma_pair DVM_MATRIX_VECTOR(2);

/* gfx90a's forms for 16 bits flush subnormals, and its form for floats keeps them. To find and
 * scale subnormals costs nearly as much. */
typedef _Float16 dvm_impl_mfma_two_f16 DVM_MATRIX_VECTOR(2);
typedef __bf16 dvm_impl_mfma_two_bf16 DVM_MATRIX_VECTOR(2);
#define DVM_MFMA_AS_FLOATS(a, b, sums, ...) \
  __builtin_amdgcn_mfma_f32_4x4x1f32((float)(a)[1], (float)(b)[1], \
      __builtin_amdgcn_mfma_f32_4x4x1f32((float)(a)[0], (float)(b)[0], sums, __VA_ARGS__), \
      __VA_ARGS__)

/* gfx908 adds only in registers of another kind. Without this, sums would live in the usual ones.
 */
#if DVM_FEATURE_AMD_FIRST_MFMA
#define DVM_MFMA_HOLD(sums) \
  DVM_MATRIX_UNROLLED for (int i = 0; i < 8; i++) __asm__("" : "+a"((sums)[i]))
#else
#define DVM_MFMA_HOLD(sums) (void)0
#endif

/* Adds the products with one of the other factor's runs. The block must be a literal. */
#define DVM_MFMA_RUN(mfma, low, high, other, own, lines, part) \
  do { \
    (low) = mfma(other, own, low, (lines) == 16 ? 2 : 3, 2 * (part) % ((lines) / 4), 0); \
    (high) = mfma(other, own, high, (lines) == 16 ? 2 : 3, 2 * (part) % ((lines) / 4) + 1, 0); \
  } while (0)
#endif
