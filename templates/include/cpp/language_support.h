/* For compat.h: the functions that clang calls by itself from device code. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_LANGUAGE_SUPPORT_H
#define DEVMINT_CPP_LANGUAGE_SUPPORT_H

#ifndef __CLANG_CUDA_COMPLEX_BUILTINS
/* 1 with the sign of an infinity, and 0 for anything else. */
template <class T> DVM_COMPAT_LIBC T dvm_impl_direction(T x) {
  return __builtin_isinf(x) ? (x < 0 ? -1 : 1) : 0;
}

/* As in annex G of the C standard, an infinite factor gives an infinity, even beside a NaN. */
template <class T>
DVM_COMPAT_LIBC void dvm_impl_multiply(T a, T b, T c, T d, T &real, T &imaginary) {
  real = a * c - b * d;
  imaginary = a * d + b * c;
  const bool left = __builtin_isinf(a) || __builtin_isinf(b);
  const bool right = __builtin_isinf(c) || __builtin_isinf(d);
  if (real != real && imaginary != imaginary && (left || right)) {
    const auto part = [](T x, bool is_infinite) {
      return is_infinite || x != x ? dvm_impl_direction(x) : x;
    };
    const T infinity = __builtin_inff();
    real = infinity * (part(a, left) * part(c, right) - part(b, left) * part(d, right));
    imaginary = infinity * (part(a, left) * part(d, right) + part(b, left) * part(c, right));
  }
}

/* The power of two that takes x to between 1 and 2, or as near as a normal one can. */
template <class T, class Bits> DVM_COMPAT_LIBC T dvm_impl_scale_for(T x, Bits infinity) {
  const Bits least = infinity & (0 - infinity);
  const Bits given = __builtin_bit_cast(Bits, x) & infinity;
  const Bits field = given < least ? least
      : given < infinity - least   ? given
                                   : infinity - 2 * least;
  return __builtin_bit_cast(T, Bits(infinity - least - field));
}
DVM_COMPAT_LIBC float dvm_impl_scale_for(float x) {
  return dvm_impl_scale_for(x, dvm_u32(0xff) << 23);
}
DVM_COMPAT_LIBC double dvm_impl_scale_for(double x) {
  return dvm_impl_scale_for(x, dvm_u64(0x7ff) << 52);
}

template <class T> DVM_COMPAT_LIBC T dvm_impl_larger_part(T real, T imaginary) {
  return (real < 0 ? -real : real) < (imaginary < 0 ? -imaginary : imaginary) ? imaginary : real;
}

/* Multiplies by the conjugate, which keeps an exact quotient exact. Powers of two keep the squares
 * and the products in range. */
template <class T> DVM_COMPAT_LIBC void dvm_impl_divide(T a, T b, T c, T d, T &real, T &imaginary) {
  const T scale = dvm_impl_scale_for(dvm_impl_larger_part(c, d));
  const T room = __builtin_isinf(16 * dvm_impl_larger_part(a, b)) ? T(0.0625) : 1;
  const T x = c * scale;
  const T y = d * scale;
  const T norm = x * x + y * y;
  real = (a * room * x + b * room * y) / norm * scale * (room == 1 ? 1 : 16);
  imaginary = (b * room * x - a * room * y) / norm * scale * (room == 1 ? 1 : 16);
  if (real == real || imaginary == imaginary) {
    return;
  }
  if (c == 0 && d == 0) {
    real = a / c;
    imaginary = b / c;
  } else if (__builtin_isfinite(c) && __builtin_isfinite(d)) {
    dvm_impl_multiply(a, b, c, -d, real, imaginary);
  } else if (__builtin_isfinite(a) && __builtin_isfinite(b) && (c == c || d == d)) {
    dvm_impl_multiply(a * 0, b * 0, dvm_impl_direction(c), -dvm_impl_direction(d), real, imaginary);
  }
}

#define DVM_COMPLEX(name, T, function) \
  extern "C" inline __device__ __attribute__((always_inline)) __complex__ T name( \
      T a, T b, T c, T d) { \
    T real; \
    T imaginary; \
    function(a, b, c, d, real, imaginary); \
    return __builtin_complex(real, imaginary); \
  }
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc99-extensions"
DVM_COMPLEX(__mulsc3, float, dvm_impl_multiply)
DVM_COMPLEX(__muldc3, double, dvm_impl_multiply)
DVM_COMPLEX(__divsc3, float, dvm_impl_divide)
DVM_COMPLEX(__divdc3, double, dvm_impl_divide)
#pragma clang diagnostic pop
#endif

/* The virtual table of an abstract class names these. */
extern "C" inline __device__ void __cxa_pure_virtual() {
  __builtin_trap();
}
extern "C" inline __device__ void __cxa_deleted_virtual() {
  __builtin_trap();
}

#if defined(DEVMINT_BUFFERED_PRINTF) && DVM_TARGET_AMDGCN
/* What -mprintf-kind=buffered calls. The runtime's buffer starts with the bytes that are taken and
 * those that it has, and its address is a hidden argument of a kernel. */
extern "C" __device__ __attribute__((used, weak)) __attribute__((address_space(1))) char *
__printf_alloc(unsigned bytes) {
  typedef __attribute__((address_space(1))) unsigned Word;
  const auto *hidden = (const unsigned long long *)__builtin_amdgcn_implicitarg_ptr();
  /* Only from code object 5 on is the block's size there too. */
  const bool is_from_5 = __builtin_amdgcn_workgroup_size_x() == ((const unsigned short *)hidden)[6];
  Word *header = (Word *)hidden[is_from_5 ? 9 : 3];
  const unsigned start = 2 * sizeof(Word);
  unsigned taken = __atomic_load_n(header, __ATOMIC_RELAXED);
  do {
    if (start + taken + bytes > header[1]) {
      return nullptr;
    }
  } while (!__atomic_compare_exchange_n(
      header, &taken, taken + bytes, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED));
  return (__attribute__((address_space(1))) char *)header + start + taken;
}
#endif

#endif
