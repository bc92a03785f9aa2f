/* For each type NAME of the lists: type_NAME, and get_NAME and put_NAME, to and from a word. */
#ifndef TESTS_WORDS_H
#define TESTS_WORDS_H

#include "../../examples/launch/kernel.h"

typedef dvm_u64 word;

#define INLINE DEVICE_FUNCTION DVM_INLINED_IF_OPTIMIZING __attribute__((unused))

#define IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

/* In a word, x is the lowest lane. in_memory_NAME gives the bits that a load of the whole has. */
#define IN_MEMORY(name, width, lane) \
  INLINE word in_memory_##name(word bits) { \
    word reversed = 0; \
    for (int shift = 0; IS_BIG_ENDIAN && shift < (width); shift += (lane)) { \
      reversed |= (bits >> shift & ~(word)0 >> (64 - (lane))) << ((width) - (lane) - shift); \
    } \
    return IS_BIG_ENDIAN && (width) > (lane) ? reversed : bits; \
  }

#define INTEGER_WORDS(name, type) \
  typedef type type_##name; \
  IN_MEMORY(name, 64, 64) \
  INLINE type get_##name(word bits) { \
    return (type)bits; \
  } \
  INLINE word put_##name(type value) { \
    return (word)value; \
  }

#define BITS_WORDS(name, type, bits_type, lane) \
  typedef type type_##name; \
  IN_MEMORY(name, 8 * (int)sizeof(type), lane) \
  INLINE type get_##name(word bits) { \
    const bits_type narrowed = (bits_type)in_memory_##name(bits); \
    type value; \
    __builtin_memcpy((void *)&value, &narrowed, sizeof value); \
    return value; \
  } \
  INLINE word put_##name(type value) { \
    bits_type bits; \
    __builtin_memcpy(&bits, &value, sizeof bits); \
    return in_memory_##name(bits); \
  }

INTEGER_WORDS(i8, signed char)
INTEGER_WORDS(u8, unsigned char)
INTEGER_WORDS(i16, short)
INTEGER_WORDS(u16, unsigned short)
INTEGER_WORDS(i32, int)
INTEGER_WORDS(u32, unsigned)
INTEGER_WORDS(i64, dvm_i64)
INTEGER_WORDS(u64, dvm_u64)
INTEGER_WORDS(char, char)
INTEGER_WORDS(long, long)
INTEGER_WORDS(ulong, unsigned long)
INTEGER_WORDS(llong, long long)
INTEGER_WORDS(ullong, unsigned long long)
INTEGER_WORDS(i8x4, unsigned)
INTEGER_WORDS(u8x4, unsigned)
INTEGER_WORDS(i16x2, unsigned)
INTEGER_WORDS(u16x2, unsigned)
INTEGER_WORDS(bool, dvm_bool)
INTEGER_WORDS(lanemask_t, dvm_lanemask_t)
INTEGER_WORDS(hip_lanemask, DVM_WIDEST_MASK_TYPE)
INTEGER_WORDS(cuda_lanemask, DVM_LANES_TYPE)
BITS_WORDS(f32, float, dvm_u32, 32)
BITS_WORDS(f64, double, dvm_u64, 64)
BITS_WORDS(f16, dvm_f16, dvm_u16, 16)
BITS_WORDS(f16x2, dvm_f16x2, dvm_u32, 16)
BITS_WORDS(bf16, dvm_bf16, dvm_u16, 16)
BITS_WORDS(bf16x2, dvm_bf16x2, dvm_u32, 16)
#if defined(DEVMINT_COMPAT_H) || defined(TEST_CUDA)
BITS_WORDS(bfloat16, __nv_bfloat16, dvm_u16, 16)
BITS_WORDS(bfloat162, __nv_bfloat162, dvm_u32, 16)
BITS_WORDS(half, __half, dvm_u16, 16)
BITS_WORDS(half2, __half2, dvm_u32, 16)
#define VECTOR(name) name
#else
#define VECTOR(name) dvm_##name
#endif
BITS_WORDS(char4, VECTOR(char4), dvm_u32, 8)
BITS_WORDS(uchar4, VECTOR(uchar4), dvm_u32, 8)
BITS_WORDS(short2, VECTOR(short2), dvm_u32, 16)
BITS_WORDS(ushort2, VECTOR(ushort2), dvm_u32, 16)
BITS_WORDS(float2, VECTOR(float2), dvm_u64, 32)

#ifdef __cplusplus
template <class A, class B> struct same_type {
  static const bool value = false;
};
template <class A> struct same_type<A, A> {
  static const bool value = true;
};
#define ASSERT_TYPE(call, type) static_assert(same_type<decltype(call), type>::value, #call)
#else
#define ASSERT_TYPE(call, type) \
  _Static_assert(__builtin_types_compatible_p(__typeof__(call), type), #call)
#endif

#endif
