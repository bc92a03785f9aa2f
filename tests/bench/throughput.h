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

/* Additions that no compiler sees through, so that every call is made in full. Each takes its
 * operand in the kind of register that holds it, since the compilers convert those differently. */
#define WORD(T, advance, accumulate, constraint) \
  HELPER void add_step(T &word, unsigned step) { \
    asm volatile(advance : "+" constraint(word) : "r"(step)); \
  } \
  HELPER void add_word(unsigned &sum, T word) { \
    asm volatile(accumulate : "+r"(sum) : constraint(word)); \
  }
WORD(unsigned, "add.u32 %0, %0, %1;", "add.u32 %0, %0, %1;", "r")
WORD(unsigned short, "{ .reg .b16 x, y; mov.b32 {x, y}, %1; add.u16 %0, %0, x; }",
    "{ .reg .b32 t; mov.b32 t, {%1, %1}; add.u32 %0, %0, t; }", "h")
WORD(float, "{ .reg .b32 t; mov.b32 t, %0; add.u32 t, t, %1; mov.b32 %0, t; }",
    "{ .reg .b32 t; mov.b32 t, %1; add.u32 %0, %0, t; }", "f")
WORD(double,
    "{ .reg .b32 x, y; mov.b64 {x, y}, %0; add.u32 x, x, %1; add.u32 y, y, %1; mov.b64 %0, {x, y}; "
    "}",
    "{ .reg .b32 x, y; mov.b64 {x, y}, %1; add.u32 %0, %0, x; add.u32 %0, %0, y; }", "d")

template <class T> struct WordOf {
  using Type = unsigned;
};
#define HELD_AS(T, Word) \
  template <> struct WordOf<T> { \
    using Type = Word; \
  };
HELD_AS(float, float)
HELD_AS(float2, float)
HELD_AS(double, double)
HELD_AS(short, unsigned short)
HELD_AS(unsigned short, unsigned short)
HELD_AS(__half, unsigned short)
HELD_AS(__nv_bfloat16, unsigned short)

template <class T> struct Words {
  using Word = typename WordOf<T>::Type;
  Word words[(sizeof(T) + sizeof(Word) - 1) / sizeof(Word)] = {};

  __attribute__((device)) Words(T value) { __builtin_memcpy(words, &value, sizeof value); }

  __attribute__((device)) T after_adding(unsigned step) {
    for (Word &word : words) {
      add_step(word, step);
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
  for (const auto word : result.words) {
    add_word(sum, word);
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
