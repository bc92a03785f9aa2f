/* The amdgcn intrinsics, for its IR when that is run on the host. harness/retarget.py renames
 * llvm.amdgcn.a.b to amdgcn_a_b. */
#include <stdint.h>
#include <stdlib.h>
#include <tgmath.h>
#include <xmmintrin.h>

#include <mpfr.h>

/* The mode of float subnormals is modelled: 3 keeps them. Another register holds its own number. */
enum { FLOAT_SUBNORMALS = 1 << 11 | 4 << 6 | 1, X86_FLUSHES = 0x8040 };

uint32_t amdgcn_s_getreg(uint32_t field) {
  if (field == FLOAT_SUBNORMALS) {
    return _mm_getcsr() & X86_FLUSHES ? 0 : 3;
  }
  return field % 64;
}

void amdgcn_s_setreg(uint32_t field, uint32_t value) {
  if (field == FLOAT_SUBNORMALS) {
    _mm_setcsr(value == 3 ? _mm_getcsr() & ~X86_FLUSHES : _mm_getcsr() | X86_FLUSHES);
  }
}

/* Only ever given a value that all lanes share. */
uint32_t amdgcn_readfirstlane_i32(uint32_t value) {
  return value;
}

/* The estimates are good to one place, so they are made to miss by one about half of the time. */
static float a_place_off(double exact) {
  const float nearest = (float)exact;
  const float other = nextafterf(nearest, nearest < exact ? INFINITY : -INFINITY);
  return isnormal(nearest) && nearest != exact && fmod(fabs(exact / nearest) * 0x1p40, 2) < 1
      ? other
      : nearest;
}

/* The float ones take a subnormal for zero. */
static double flushed(float x) {
  return fpclassify(x) == FP_SUBNORMAL ? copysign(0, x) : x;
}

float amdgcn_sqrt_f32(float x) {
  return a_place_off(sqrt(flushed(x)));
}

float amdgcn_rsq_f32(float x) {
  return a_place_off(1 / sqrt(flushed(x)));
}

float amdgcn_exp2_f32(float x) {
  return (float)flushed(a_place_off(exp2(flushed(x))));
}

float amdgcn_log_f32(float x) {
  return a_place_off(log2(flushed(x)));
}

_Float16 amdgcn_rsq_f16(_Float16 x) {
  return (_Float16)a_place_off(1 / sqrt((double)x));
}

/* The double ones are good to 2^29 places. */
static double roughly(double exact) {
  const double fraction = frexp(exact, &(int){0});
  const int side = fmod(fabs(fraction) * 0x1p45, 2) < 1 ? -1 : 1;
  return isnormal(exact) && fabs(fraction) != 0.5 ? exact * (1 + (side * 0x1p-24 / fabs(fraction)))
                                                  : exact;
}

/* Division by a significand of all ones, in LLVM's sequence too, needs the nearest here. */
float amdgcn_rcp_f32(float x) {
  const double exact = 1 / flushed(x);
  const int is_all_ones = fabs(frexp(x, &(int){0})) == 1 - 0x1p-24;
  return (float)flushed(is_all_ones ? (float)exact : a_place_off(exact));
}

double amdgcn_rcp_f64(double x) {
  return fabs(frexp(x, &(int){0})) == 1 - 0x1p-53 ? 1 / x : roughly(1 / x);
}

double amdgcn_rsq_f64(double x) {
  return roughly(1 / sqrt(x));
}

/* 53 bits of 2 / pi, from where they begin to matter to the angle x. */
double amdgcn_trig_preop_f64(double x, uint32_t segment) {
  const int exponent = isfinite(x) && x != 0 ? ilogb(x) + 1023 : 0;
  const long skipped = (53L * (segment % 32)) + (exponent > 1077 ? exponent - 1077 : 0);
  MPFR_DECL_INIT(bits, 1280);
  mpfr_const_pi(bits, MPFR_RNDN);
  mpfr_ui_div(bits, 2, bits, MPFR_RNDN);
  mpfr_mul_2si(bits, bits, skipped, MPFR_RNDN);
  mpfr_frac(bits, bits, MPFR_RNDN);
  mpfr_mul_2si(bits, bits, 53, MPFR_RNDN);
  mpfr_trunc(bits, bits);
  return ldexp(mpfr_get_d(bits, MPFR_RNDN), (exponent >= 1968 ? 128 : 0) - 53 - (int)skipped);
}

/* div_scale moves the operands to where no step overflows or underflows, and flags a quotient that
 * it has moved by doing so; div_fmas moves that back; div_fixup deals with the special operands.
 * The flag is a long so that it returns in a register of its own, as in the IR. */
#define DIVISION_STEPS(T, name, largest, digits, shift) \
  struct scaled_##name { \
    T value; \
    long flag; \
  } amdgcn_div_scale_##name(T above, T below, uint8_t wants_above) { \
    int up = 0; \
    int down = 0; \
    if (isfinite(above) && isfinite(below) && above != 0 && below != 0) { \
      const int huge_below = ilogb(below) >= (largest) - 1; \
      const int exponent = ilogb(above) - ilogb(below); \
      if (exponent >= 3 * ((largest) + 1) / 4) { \
        down = shift; \
      } else if (exponent <= 1 - (largest)) { \
        *(huge_below ? &down : &up) = huge_below ? -(shift) : (shift); \
      } else if (huge_below) { \
        up = down = -(shift); \
      } else if (!isnormal(below) || ilogb(above) + (largest) <= (digits)) { \
        up = down = shift; \
      } \
    } \
    const double value = wants_above & 1 ? ldexp(above, up) : ldexp(below, down); \
    return (struct scaled_##name){(T)value, up != down}; \
  } \
  T amdgcn_div_fmas_##name(T a, T b, T c, uint8_t flag) { \
    const double scale = flag & 1 ? ldexp(1, fabs(c) >= 1 ? (shift) : -(shift)) : 1; \
    const T result = (T)(fma(a, b, c) * scale); \
    return isnormal(result) ? result : (T)(((__float128)a * b + c) * scale); \
  } \
  T amdgcn_div_fixup_##name(T quotient, T below, T above) { \
    const int ordinary = isfinite(above) && isfinite(below) && above != 0 && below != 0; \
    if (!ordinary || ilogb(above) - ilogb(below) < -(largest) - (digits)) { \
      return above / below; \
    } \
    return (T)copysign(isfinite(quotient) ? quotient : INFINITY, above / below); \
  }
DIVISION_STEPS(float, f32, 127, 24, 64)
DIVISION_STEPS(double, f64, 1023, 53, 128)

uint32_t amdgcn_alignbit(uint32_t high, uint32_t low, uint32_t shift) {
  return (uint32_t)(((uint64_t)high << 32 | low) >> shift % 32);
}

/* Selectors 0 to 7 name a byte, 8 to 11 the sign of an odd byte, 12 zeros, and the rest ones. */
uint32_t amdgcn_perm(uint32_t high, uint32_t low, uint32_t selectors) {
  const uint64_t bytes = (uint64_t)high << 32 | low;
  uint32_t result = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const uint8_t selector = (uint8_t)(selectors >> shift);
    uint8_t byte = selector == 12 ? 0 : 0xff;
    if (selector < 8) {
      byte = (uint8_t)(bytes >> 8 * selector);
    } else if (selector < 12) {
      byte = bytes >> (16 * (selector - 8) + 15) & 1 ? 0xff : 0;
    }
    result |= (uint32_t)byte << shift;
  }
  return result;
}

uint32_t amdgcn_lerp(uint32_t a, uint32_t b, uint32_t rounding) {
  uint32_t result = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    result |= ((a >> shift & 0xff) + (b >> shift & 0xff) + (rounding >> shift & 1)) / 2 << shift;
  }
  return result;
}

static uint32_t sum_of_differences(uint32_t a, uint32_t b, uint32_t sum, int width) {
  for (int shift = 0; shift < 32; shift += width) {
    sum += (uint32_t)abs((int)((a >> shift) % (1U << width)) - (int)((b >> shift) % (1U << width)));
  }
  return sum;
}

uint32_t amdgcn_sad_u8(uint32_t a, uint32_t b, uint32_t sum) {
  return sum_of_differences(a, b, sum, 8);
}

uint32_t amdgcn_sad_u16(uint32_t a, uint32_t b, uint32_t sum) {
  return sum_of_differences(a, b, sum, 16);
}

float amdgcn_frexp_mant_f32(float x) {
  return frexp(x, &(int){0});
}

double amdgcn_frexp_mant_f64(double x) {
  return frexp(x, &(int){0});
}

int amdgcn_frexp_exp_i32_f64(double x) {
  return isfinite(x) && x != 0 ? ilogb(x) + 1 : 0;
}

int amdgcn_frexp_exp_i32_f32(float x) {
  return amdgcn_frexp_exp_i32_f64(x);
}
