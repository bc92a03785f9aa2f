/* The time to unpack eight values over that of CUDA's conversions, in a loop without memory. */
#include "../families/portable/gpu.h"

#include <cuda_bf16.h>
#include <cuda_fp4.h>
#include <devmint/formats.h>

enum { ROUNDS = 4096, BLOCKS = 2048, THREADS = 256 };

template <class Unpack> __global__ void repeat(unsigned *sums, unsigned step, Unpack unpack) {
  unsigned low = (blockIdx.x * blockDim.x + threadIdx.x) * 0x9E3779B9;
  unsigned high = ~low;
  unsigned sum = 0;
#pragma unroll 8
  for (unsigned i = 0; i < ROUNDS; i++) {
    const uint4 words = unpack(low += step, high -= step);
    sum = (sum + words.x + words.y) ^ words.z ^ words.w;
  }
  atomicAdd(sums, sum);
}

struct Timed {
  double milliseconds;
  unsigned sum;
};

template <class Unpack> static Timed timed(unsigned *sums, Unpack unpack) {
  cudaEvent_t start = nullptr;
  cudaEvent_t end = nullptr;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&end));
  Timed best = {1e9, 0};
  for (int turn = 0; turn < 3; turn++) {
    check(cudaMemset(sums, 0, sizeof *sums));
    check(cudaEventRecord(start));
    repeat<<<BLOCKS, THREADS>>>(sums, 0x3C6EF35F, unpack);
    check(cudaEventRecord(end));
    check(cudaMemcpy(&best.sum, sums, sizeof *sums, cudaMemcpyDeviceToHost));
    float time = 0;
    check(cudaEventElapsedTime(&time, start, end));
    best.milliseconds = time < best.milliseconds ? time : best.milliseconds;
  }
  return best;
}

template <class Two> __device__ uint4 four_pairs(Two two) {
  return make_uint4(DVM_BIT_CAST(unsigned, two(0)), DVM_BIT_CAST(unsigned, two(2)),
      DVM_BIT_CAST(unsigned, two(4)), DVM_BIT_CAST(unsigned, two(6)));
}

/* CUDA has two ways for integers: one conversion for each, or two and one for the pair. */
#define i4_AT(n) (int(low << (28 - 4 * (n))) >> 28)
#define u4_AT(n) int(low >> 4 * (n) & 15)
#define i8_AT(n) int((signed char)(((n) < 4 ? low : high) >> (n) % 4 * 8))
#define u8_AT(n) int(((n) < 4 ? low : high) >> (n) % 4 * 8 & 255)
#define f16_EACH(a, b) __half2_raw(__halves2half2(__int2half_rn(a), __int2half_rn(b)))
#define bf16_EACH(a, b) \
  __nv_bfloat162_raw(__halves2bfloat162(__int2bfloat16_rn(a), __int2bfloat16_rn(b)))
#define f16_PAIR(floats) __half2_raw(__float22half2_rn(floats))
#define bf16_PAIR(floats) __nv_bfloat162_raw(__float22bfloat162_rn(floats))
#define FP4 __nv_cvt_fp4x2_to_halfraw2(low >> 4 * n & 255, __NV_E2M1)
#define PEER(pair) \
  timed(sums, [] __device__(unsigned low, unsigned high) { \
    return four_pairs([=](int n) { return pair; }); \
  })
#define OURS(T, S) \
  #T "x8 to " #S "x8", timed(sums, [] __device__(unsigned low, unsigned high) { \
    const dvm_##T##x8 packed = {decltype(packed.bits)(dvm_u64(high) << 32 | low)}; \
    return DVM_BIT_CAST(uint4, dvm_##T##x8_to_##S##x8(packed)); \
  })
#define INTEGERS(T, S) \
  compare(OURS(T, S), PEER(S##_EACH(T##_AT(n), T##_AT(n + 1))), \
      PEER(S##_PAIR(make_float2(T##_AT(n), T##_AT(n + 1)))))

static int compare(const char *name, Timed own, Timed one, Timed other) {
  const int is_wrong = own.sum != one.sum || own.sum != other.sum;
  std::printf("%-18s %7.3f ms %5.2f %5.2f%s\n", name, own.milliseconds,
      own.milliseconds / one.milliseconds, own.milliseconds / other.milliseconds,
      is_wrong ? "  the results differ" : "");
  return is_wrong;
}

int main() {
  std::printf("Unpacking for sm_%d on %s: devmint, and its ratios to CUDA's two ways (goal 0.5)\n",
      __CUDA_ARCH_LIST__ / 10, open_gpu().name);
  unsigned *sums = nullptr;
  check(cudaMalloc(&sums, sizeof *sums));
  int wrong = INTEGERS(i4, f16) + INTEGERS(u4, f16) + INTEGERS(i8, f16) + INTEGERS(u8, f16);
  wrong += INTEGERS(i4, bf16) + INTEGERS(u4, bf16) + INTEGERS(i8, bf16) + INTEGERS(u8, bf16);
  const Timed to_half = PEER(FP4);
  const Timed to_bfloat = PEER(bf16_PAIR(__half22float2(FP4)));
  wrong += compare(OURS(e2m1, f16), to_half, to_half);
  return wrong + compare(OURS(e2m1, bf16), to_bfloat, to_bfloat);
}
