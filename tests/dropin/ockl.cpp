/* The __ockl_* functions, as HIP's headers declare them. */
#include "../kernels/self_check.h"

typedef short shorts __attribute__((ext_vector_type(2)));
typedef char bytes __attribute__((ext_vector_type(4)));
typedef _Float16 halves __attribute__((ext_vector_type(2)));

extern "C" {
ON_DEVICE word __ockl_get_local_id(unsigned), __ockl_get_group_id(unsigned);
ON_DEVICE word __ockl_get_local_size(unsigned), __ockl_get_num_groups(unsigned);
ON_DEVICE unsigned __ockl_lane_u32(), __ockl_activelane_u32();
ON_DEVICE bool __ockl_wfall_i32(int), __ockl_wfany_i32(int);
ON_DEVICE int __ockl_wfred_add_i32(int), __ockl_wfred_min_i32(int);
ON_DEVICE unsigned __ockl_wfred_min_u32(unsigned), __ockl_wfred_or_u32(unsigned);
ON_DEVICE int __ockl_wgred_add_i32(int), __ockl_wgred_and_i32(int), __ockl_wgred_or_i32(int);
ON_DEVICE unsigned __ockl_clz_u32(unsigned), __ockl_sadd_u32(unsigned, unsigned, unsigned);
ON_DEVICE word __ockl_clz_u64(word);
ON_DEVICE int __ockl_mul24_i32(int, int), __ockl_mul_hi_i32(int, int);
ON_DEVICE void __ockl_atomic_add_noret_f32(float *, float);
ON_DEVICE int __ockl_sdot2(shorts, shorts, int, bool);
ON_DEVICE int __ockl_sdot4(bytes, bytes, int, bool);
ON_DEVICE unsigned __ockl_udot8(unsigned, unsigned, unsigned, bool);
ON_DEVICE float __ockl_fdot2(halves, halves, float, bool);
}

KERNEL void together(word *report) {
  const int thread = THREAD_IN_BLOCK, threads = THREADS_IN_BLOCK;
  const int lanes = int(__builtin_amdgcn_wavefrontsize()), lane = thread % lanes;
  const word width = __ockl_get_local_size(0), height = __ockl_get_local_size(1);
  const word row = __ockl_get_local_id(2) * height + __ockl_get_local_id(1);
  EXPECT_IN_EACH(row * width + __ockl_get_local_id(0) == word(thread));
  EXPECT_IN_EACH(width * height * __ockl_get_local_size(2) == word(threads));
  const word rows = __ockl_get_group_id(2) * __ockl_get_num_groups(1) + __ockl_get_group_id(1);
  EXPECT_IN_EACH(rows * __ockl_get_num_groups(0) + __ockl_get_group_id(0) == BLOCK_IN_GRID);
  EXPECT_IN_EACH(__ockl_get_local_id(3) == 0 && __ockl_get_num_groups(3) == 1);

  EXPECT_IN_EACH(__ockl_wgred_add_i32(thread - 3) == threads * (threads - 7) / 2);
  EXPECT_IN_EACH(__ockl_wgred_and_i32(thread == 40 ? 6 : 12) == 4);
  EXPECT_IN_EACH(__ockl_wgred_or_i32(thread == 40 ? 6 : 12) == 14);

  EXPECT_IN_EACH(__ockl_lane_u32() == unsigned(lane));
  if (lane % 2 == 1 && lane < 8) {
    EXPECT_IN_EACH(__ockl_activelane_u32() == unsigned(lane / 2));
    EXPECT_IN_EACH(__ockl_wfall_i32(lane & 1));
    EXPECT_IN_EACH(!__ockl_wfall_i32(lane != 5));
    EXPECT_IN_EACH(__ockl_wfany_i32(lane == 5 ? 256 : 0));
    EXPECT_IN_EACH(__ockl_wfred_add_i32(lane) == 16);
    EXPECT_IN_EACH(__ockl_wfred_min_i32(lane - 4) == -3);
    EXPECT_IN_EACH(__ockl_wfred_min_u32(lane - 4) == 1);
    EXPECT_IN_EACH(__ockl_wfred_or_u32(1U << lane) == 0xaa);
  }
}

KERNEL void alone(word *report) {
  EXPECT(__ockl_clz_u32(opaque(0U)) == 32 && __ockl_clz_u64(opaque(word(5))) == 61);
  EXPECT(__ockl_sadd_u32(opaque(3U), 8, 100) == 105);
  EXPECT(__ockl_mul24_i32(opaque(0x1ffffff), 7) == -7);
  EXPECT(__ockl_mul_hi_i32(opaque(-0x40000000), 8) == -2);
  EXPECT(__ockl_sdot2(shorts{-300, 2}, shorts{400, 5}, opaque(1), false) == -119989);
  EXPECT(
      __ockl_sdot4(bytes{-1, 2, 3, 4}, bytes{5, 6, 7, 8}, opaque(0x7ffffff0), true) == 0x7fffffff);
  EXPECT(__ockl_udot8(opaque(0xf0000021U), 0xf0000034U, 1, false) == 236);
  EXPECT(__ockl_fdot2(halves{1.5, 2}, halves{2, -4}, opaque(0.25F), false) == -4.75F);
  float *cell = reinterpret_cast<float *>(report + SELF_SCRATCH);
  *cell = 1;
  __ockl_atomic_add_noret_f32(cell, 2.5F);
  EXPECT(*cell == 3.5F);
}
