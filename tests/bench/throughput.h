/* What the generated throughput kernels share, under devmint's headers and under CUDA's. */
#define HELPER static inline __attribute__((device, always_inline))

/* A float is between 1/2 and 1, and anything else has any bits that `mask` keeps. */
template <class T> HELPER T first_value(unsigned seed, unsigned mask) {
  const unsigned words[4] = {seed & mask, seed * seed & mask};
  T value;
  __builtin_memcpy(&value, words, sizeof value);
  return value;
}

#define FIRST_FLOAT(T, ...) \
  template <> inline __attribute__((device)) T first_value<T>(unsigned seed, unsigned) { \
    const float x = 0.5F + (float)(seed >> 8) / (1 << 25); \
    return __VA_ARGS__; \
  }
FIRST_FLOAT(float, x)
FIRST_FLOAT(double, x)
FIRST_FLOAT(float2, {x, x})
FIRST_FLOAT(__half, __float2half(x))
FIRST_FLOAT(__half2, __float2half2_rn(x))
FIRST_FLOAT(__nv_bfloat16, __float2bfloat16(x))
FIRST_FLOAT(__nv_bfloat162, __float2bfloat162_rn(x))

/* A value as words. Each use is an addition that no compiler sees through, so that every call is
 * made in full. */
template <class T> struct Words {
  static constexpr unsigned COUNT = (sizeof(T) + 3) / 4;
  unsigned words[COUNT] = {};

  __attribute__((device)) Words(T value) { __builtin_memcpy(words, &value, sizeof value); }

  __attribute__((device)) T after_adding(unsigned step) {
    for (unsigned &word : words) {
      asm volatile("add.u32 %0, %0, %1;" : "+r"(word) : "r"(step));
    }
    T value;
    __builtin_memcpy(&value, words, sizeof value);
    return value;
  }
};

template <class T> HELPER Words<T> argument(unsigned thread, unsigned mask) {
  return first_value<T>(thread * 2654435761U, mask);
}

template <class T> HELPER void add_to(unsigned &sum, T value) {
  const Words<T> result = value;
  for (const unsigned word : result.words) {
    asm volatile("add.u32 %0, %0, %1;" : "+r"(sum) : "r"(word));
  }
}

/* The compilers close a loop in different instructions, which eight calls a round make small. */
#define REPEAT(rounds, ...) \
  _Pragma("unroll 1") do { \
    _Pragma("unroll") for (int call = 0; call < 8; call++) { \
      __VA_ARGS__; \
    } \
  } \
  while (--(rounds))
