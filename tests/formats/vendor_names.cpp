/* Digests of what CUDA's names for fp8, fp6 and fp4 give, on CUDA's headers or on devmint's. With
 * TEST_HIP_NAMES, HIP's names take their place wherever HIP has them. */
#include <cuda_fp4.h>
#ifdef TEST_HIP_NAMES
#include <hip/hip_fp4.h>
#include <hip/hip_fp6.h>
#include <hip/hip_fp8.h>
#define OF(name) __hip_##name
#define CONSTANT(name) __HIP_##name
#define MODE(name) hipRound##name
#else
#define OF(name) __nv_##name
#define CONSTANT(name) __NV_##name
#define MODE(name) cudaRound##name
#endif

#include "../../examples/launch/kernel.h"

typedef unsigned long long word;

template <class To, class From> DEVICE_FUNCTION To same_bits(From from) {
  static_assert(sizeof(To) == sizeof(From), "a class has another size");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

/* Input i has every 16-bit pattern at its top, and below them nothing, a little or nearly all. */
struct inputs {
  unsigned short first, second;
  ON_DEVICE unsigned both() const { return first | unsigned(second) << 16; }
  ON_DEVICE float single(unsigned short top) const {
    return same_bits<float>((unsigned(top) << 16) + second % 3 - 1);
  }
  /* A NaN has the payload that devmint gives, since CUDA keeps a part of it. */
  ON_DEVICE double wide(unsigned short top) const {
    const word bits = same_bits<word>(double(same_bits<float>(unsigned(top) << 16)));
    const bool is_special = (top & 0x7f80) == 0x7f80 || !(top & 0x7fff);
    const word beyond = top & 1 ? 0x7fe0000000000001 : 0x7fffffffffffffff;
    const word far = word(top >> 15) << 63 | (top & 0x7f ? beyond : bits);
    return same_bits<double>(is_special ? far : bits + second % 3 - 1);
  }
  ON_DEVICE float2 floats() const { return {single(first), single(second)}; }
  ON_DEVICE double2 doubles() const { return {wide(first), wide(second)}; }
  ON_DEVICE word integer() const { return word(both()) * 0x9E3779B97F4A7C15 >> second % 64; }
};

/* Every NaN becomes one. */
DEVICE_FUNCTION word small_bits(unsigned bits, unsigned infinity) {
  return (bits & 0x7fff) > infinity ? 0x7fff : bits & 0xffff;
}
DEVICE_FUNCTION word bits_of(word x) {
  return x;
}
DEVICE_FUNCTION word real_bits(double x) {
  return x != x ? 1 : same_bits<word>(x);
}
DEVICE_FUNCTION word bits_of(__half_raw x) {
  return small_bits(x.x, 0x7c00);
}
DEVICE_FUNCTION word bits_of(__nv_bfloat16_raw x) {
  return small_bits(x.x, 0x7f80);
}
DEVICE_FUNCTION word bits_of(__half2_raw x) {
  return small_bits(x.x, 0x7c00) << 16 | small_bits(x.y, 0x7c00);
}
DEVICE_FUNCTION word bits_of(__nv_bfloat162_raw x) {
  return small_bits(x.x, 0x7f80) << 16 | small_bits(x.y, 0x7f80);
}
DEVICE_FUNCTION word bits_of(float2 x) {
  return 3 * real_bits(x.x) + real_bits(x.y);
}
DEVICE_FUNCTION word bits_of(float4 x) {
  return 7 * bits_of(float2{x.x, x.y}) + bits_of(float2{x.z, x.w});
}

struct digests {
  word *next;
  /* A function each, since backends are slow over one that holds them all. */
  template <class Call> __attribute__((noinline)) ON_DEVICE void add(unsigned count, Call call) {
    word digest = 0;
    for (unsigned i = THREAD_IN_BLOCK; i < count; i += THREADS_IN_BLOCK) {
      const inputs in = {(unsigned short)i, (unsigned short)(i * 40503 >> 3)};
      digest += (bits_of(call(in)) + 1) * (word(i) * 0x9E3779B97F4A7C15 | 1);
    }
    next[THREAD_IN_BLOCK] = digest;
    next += THREADS_IN_BLOCK;
  }
};
#define OVER(count, ...) out.add(count, [](inputs in) { return __VA_ARGS__; })
#define EVERY(...) OVER(1U << 16, __VA_ARGS__)
#define SOME(...) OVER(1U << 10, __VA_ARGS__)

#define FROM_WIDE(cvt, fp, bfloat162raw, ...) \
  EVERY(cvt(double_to_##fp)(in.wide(in.first), __VA_ARGS__)); \
  SOME(cvt(double2_to_##fp##x2)(in.doubles(), __VA_ARGS__)); \
  EVERY(cvt(float_to_##fp)(in.single(in.first), __VA_ARGS__)); \
  SOME(cvt(float2_to_##fp##x2)(in.floats(), __VA_ARGS__)); \
  EVERY(cvt(bfloat16raw_to_##fp)(same_bits<__nv_bfloat16_raw>(in.first), __VA_ARGS__)); \
  SOME(cvt(bfloat162raw##_to_##fp##x2)(same_bits<__nv_bfloat162_raw>(in.both()), __VA_ARGS__))
#define CVT(name) OF(cvt_##name)
#define NV_CVT(name) __nv_cvt_##name
#define NARROWING(fp, ...) \
  FROM_WIDE(CVT, fp, bfloat16raw2, __VA_ARGS__); \
  EVERY(CVT(halfraw_to_##fp)(same_bits<__half_raw>(in.first), __VA_ARGS__)); \
  SOME(CVT(halfraw2_to_##fp##x2)(same_bits<__half2_raw>(in.both()), __VA_ARGS__))
#define WIDENING(fp, mask, format) \
  SOME(CVT(fp##_to_halfraw)(in.first & (mask) & 0xff, format)); \
  EVERY(CVT(fp##x2_to_halfraw2)(static_cast<OF(fp##x2_storage_t)>(in.first & (mask)), format))

template <class Class> DEVICE_FUNCTION Class holding(word bits) {
  Class x;
  static_assert(alignof(Class) == sizeof x.__x && sizeof x == sizeof x.__x, "another layout");
  x.__x = static_cast<decltype(x.__x)>(bits);
  return x;
}

template <class One, class Two, class Four, unsigned Mask>
DEVICE_FUNCTION void classes(digests &out) {
  SOME(One(in.single(in.second)).__x | One(in.wide(in.second)).__x << 8);
  SOME(One(same_bits<__half>(in.second)).__x | One(same_bits<__nv_bfloat16>(in.second)).__x << 8);
  SOME(
      One(int(in.integer())).__x | One(in.integer()).__x << 8 | One(short(in.integer())).__x << 16);
  SOME(real_bits(float(holding<One>(in.first & Mask))) +
      real_bits(double(holding<One>(in.second & Mask))));
  SOME(__half_raw(holding<One>(in.first & Mask).operator __half()));
  SOME(__nv_bfloat16_raw(holding<One>(in.first & Mask).operator __nv_bfloat16()));
#define TO(Type) SOME(word(static_cast<Type>(holding<One>(in.first & Mask))))
  TO(bool), TO(signed char), TO(unsigned short), TO(int), TO(long long), TO(word);
  SOME(Two(in.floats()).__x | word(Two(in.doubles()).__x) << 16);
  SOME(Two(same_bits<__half2>(in.both())).__x |
      word(Two(same_bits<__nv_bfloat162>(in.both())).__x) << 16);
  SOME(float2(holding<Two>(in.second & Mask)));
  SOME(__half2_raw(holding<Two>(in.second & Mask).operator __half2()));
  SOME(Four(float4{in.single(in.first), 1, in.single(in.second), -2}).__x);
  SOME(Four(double4{in.wide(in.first), 1, in.wide(in.second), -2}).__x);
  SOME(Four(same_bits<__half2>(in.both()), same_bits<__half2>(~in.both())).__x);
  SOME(float4(holding<Four>(in.integer() & Mask)));
}
#define CLASSES(of, fp, format, mask) \
  classes<of(fp##_##format), of(fp##x2_##format), of(fp##x4_##format), mask>(out)
#define NV(name) __nv_##name

KERNEL void vendor_names(word *words) {
  digests out = {words};
  NARROWING(fp8, CONSTANT(NOSAT), CONSTANT(E4M3));
  NARROWING(fp8, CONSTANT(SATFINITE), CONSTANT(E4M3));
  NARROWING(fp8, CONSTANT(NOSAT), CONSTANT(E5M2));
  NARROWING(fp8, CONSTANT(SATFINITE), CONSTANT(E5M2));
  NARROWING(fp6, CONSTANT(E2M3), MODE(Nearest));
  NARROWING(fp6, CONSTANT(E3M2), MODE(Nearest));
  NARROWING(fp6, CONSTANT(E3M2), MODE(Zero));
  NARROWING(fp4, CONSTANT(E2M1), MODE(Nearest));
  NARROWING(fp4, CONSTANT(E2M1), MODE(Zero));
  FROM_WIDE(NV_CVT, e8m0, bfloat162raw, __NV_NOSAT, cudaRoundZero);
  FROM_WIDE(NV_CVT, e8m0, bfloat162raw, __NV_NOSAT, cudaRoundPosInf);
  FROM_WIDE(NV_CVT, e8m0, bfloat162raw, __NV_SATFINITE, cudaRoundPosInf);
  WIDENING(fp8, 0xffff, CONSTANT(E4M3));
  WIDENING(fp8, 0xffff, CONSTANT(E5M2));
  WIDENING(fp6, 0x3f3f, CONSTANT(E2M3));
  WIDENING(fp6, 0x3f3f, CONSTANT(E3M2));
  WIDENING(fp4, 0xff, CONSTANT(E2M1));
  SOME(__nv_cvt_e8m0_to_bf16raw(in.first & 0xff));
  EVERY(__nv_cvt_e8m0x2_to_bf162raw(in.first));
  CLASSES(OF, fp8, e4m3, ~0U);
  CLASSES(OF, fp8, e5m2, ~0U);
  CLASSES(NV, fp8, e8m0, ~0U);
  CLASSES(OF, fp6, e2m3, 0x3f3f3f3f);
  CLASSES(OF, fp6, e3m2, 0x3f3f3f3f);
  CLASSES(OF, fp4, e2m1, ~0U);
}
