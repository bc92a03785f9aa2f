#include "number.h"

#include "../../examples/launch/support.h"

#include <math.h>
#include <string.h>

static const struct type F16 = {"f16", 16, true, 5, NULL};
static const struct type BF16 = {"bf16", 16, true, 8, NULL};
static const struct type F32 = {"f32", 32, true, 8, NULL};
static const struct type I8 = {"i8", 8, true, 0, NULL};
static const struct type U8 = {"u8", 8, false, 0, NULL};
static const struct type I16 = {"i16", 16, true, 0, NULL};
static const struct type U16 = {"u16", 16, false, 0, NULL};

static struct type types[] = {
    {"bool", 1, false, 0, NULL},
    {"i8x4", 32, false, 0, &I8},
    {"u8x4", 32, false, 0, &U8},
    {"i16x2", 32, false, 0, &I16},
    {"u16x2", 32, false, 0, &U16},
    {"char4", 32, false, 0, &I8},
    {"uchar4", 32, false, 0, &U8},
    {"short2", 32, false, 0, &I16},
    {"ushort2", 32, false, 0, &U16},
    {"float2", 64, false, 0, &F32},
    {"lanemask_t", 64, false, 0, NULL},
    {"hip_lanemask", 64, false, 0, NULL},
    {"cuda_lanemask", 64, false, 0, NULL},
    {"bool_out", 1, false, 0, NULL},
    {"i32_out", 1, false, 0, NULL},
    {"char", 8, true, 0, NULL},
    {"long", 64, true, 0, NULL},
    {"ulong", 64, false, 0, NULL},
    {"llong", 64, true, 0, NULL},
    {"ullong", 64, false, 0, NULL},
    {"i8", 8, true, 0, NULL},
    {"u8", 8, false, 0, NULL},
    {"i16", 16, true, 0, NULL},
    {"u16", 16, false, 0, NULL},
    {"i32", 32, true, 0, NULL},
    {"u32", 32, false, 0, NULL},
    {"i64", 64, true, 0, NULL},
    {"u64", 64, false, 0, NULL},
    {"f32", 32, true, 8, NULL},
    {"f64", 64, true, 11, NULL},
    {"f16", 16, true, 5, NULL},
    {"half", 16, true, 5, NULL},
    {"bf16", 16, true, 8, NULL},
    {"bfloat16", 16, true, 8, NULL},
    {"f16x2", 32, false, 0, &F16},
    {"half2", 32, false, 0, &F16},
    {"bf16x2", 32, false, 0, &BF16},
    {"bfloat162", 32, false, 0, &BF16},
};

static struct type *find(const char *name) {
  for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
    if (strcmp(types[i].name, name) == 0) {
      return &types[i];
    }
  }
  fail(1, "the checker has no type %s", name);
}

const struct type *type_named(const char *name) {
  return find(name);
}

void set_data_model(int long_bits, bool char_is_signed) {
  find("char")->is_signed = char_is_signed;
  find("long")->width = long_bits;
  find("ulong")->width = long_bits;
}

uint64_t without_payload(const struct type *type, uint64_t bits) {
  if (type->lane && type->lane->exponent_bits) {
    const uint64_t high = without_payload(type->lane, lane_bits(type, bits, 1));
    return high << type->lane->width | without_payload(type->lane, lane_bits(type, bits, 0));
  }
  return is_nan(type, bits) ? sign_bit(type) - 1 : bits;
}

/* The power of two that the last bit of a subnormal is worth. */
static int least_exponent(const struct type *type) {
  return 1 - (int)(low_bits(type->exponent_bits) / 2) - fraction_bits(type);
}

/* A finite magnitude is digits times two to the exponent. */
struct parts {
  bool is_negative, is_nan, is_infinite;
  uint64_t digits;
  int exponent;
};

static struct parts parts_of(const struct type *type, uint64_t bits) {
  struct parts parts = {.is_negative = type->is_signed && (bits & sign_bit(type))};
  if (!type->exponent_bits) {
    parts.digits = (parts.is_negative ? 0 - bits : bits) & low_bits(type->width);
    return parts;
  }
  const uint64_t magnitude = bits & (sign_bit(type) - 1);
  const int field = (int)(magnitude >> fraction_bits(type));
  parts.is_nan = magnitude > infinity_bits(type);
  parts.is_infinite = magnitude == infinity_bits(type);
  parts.digits =
      (uint64_t)(field != 0) << fraction_bits(type) | (bits & low_bits(fraction_bits(type)));
  parts.exponent = least_exponent(type) + (field ? field - 1 : 0);
  return parts;
}

void decode(mpfr_t number, const struct type *type, uint64_t bits) {
  const struct parts parts = parts_of(type, bits);
  if (parts.is_nan) {
    mpfr_set_nan(number);
  } else if (parts.is_infinite) {
    mpfr_set_inf(number, 1);
  } else {
    mpfr_set_ui_2exp(number, parts.digits, parts.exponent, MPFR_RNDN);
  }
  mpfr_setsign(number, number, parts.is_negative, MPFR_RNDN);
}

static void round_to_integer(mpfr_t number, mpfr_rnd_t mode) {
  if (mode == MPFR_RNDNA) {
    mpfr_round(number, number);
  } else {
    mpfr_rint(number, number, mode);
  }
}

static uint64_t encode_integer(const struct type *type, const mpfr_t number, mpfr_rnd_t mode) {
  NUMBER(whole);
  mpfr_set(whole, number, MPFR_RNDN);
  round_to_integer(whole, mode);
  const uint64_t largest = low_bits(type->width - type->is_signed);
  if (mpfr_cmp_ui(whole, largest) >= 0) {
    return largest;
  }
  if (mpfr_sgn(whole) >= 0 || !type->is_signed) {
    return mpfr_get_ui(whole, MPFR_RNDN);
  }
  const int64_t smallest = -(int64_t)largest - 1;
  const int64_t value =
      mpfr_cmp_si(whole, smallest) <= 0 ? smallest : mpfr_get_si(whole, MPFR_RNDN);
  return (uint64_t)value & low_bits(type->width);
}

uint64_t encode(const struct type *type, const mpfr_t number, mpfr_rnd_t mode) {
  if (!type->exponent_bits) {
    return encode_integer(type, number, mode);
  }
  const uint64_t sign = mpfr_signbit(number) ? sign_bit(type) : 0;
  if (!mpfr_regular_p(number)) {
    return mpfr_nan_p(number) ? sign_bit(type) - 1
                              : sign | (mpfr_inf_p(number) ? infinity_bits(type) : 0);
  }
  /* Count the number in units of its last place, and let MPFR round that count. */
  long steps = mpfr_get_exp(number) - 1 - fraction_bits(type) - least_exponent(type);
  steps = steps < 0 ? 0 : steps;
  uint64_t magnitude = infinity_bits(type);
  if (steps < (long)low_bits(type->exponent_bits)) {
    NUMBER(units);
    mpfr_mul_2si(units, number, -(least_exponent(type) + steps), MPFR_RNDN);
    round_to_integer(units, mode);
    mpfr_abs(units, units, MPFR_RNDN);
    magnitude = ((uint64_t)steps << fraction_bits(type)) + mpfr_get_ui(units, MPFR_RNDN);
  }
  if (magnitude >= infinity_bits(type)) {
    const bool inward = mode == MPFR_RNDZ || mode == (sign ? MPFR_RNDU : MPFR_RNDD);
    magnitude = infinity_bits(type) - inward;
  }
  return sign | magnitude;
}

long double power_of_2(int exponent) {
  enum { FARTHEST = 1200 }; /* beyond a double's subnormals */
  static long double powers[(2 * FARTHEST) + 1];
  long double *power = &powers[exponent + FARTHEST];
  if (*power == 0) {
    *power = ldexpl(1, exponent);
  }
  return *power;
}

long double value_of(const struct type *type, uint64_t bits) {
  const struct parts parts = parts_of(type, bits);
  const long double magnitude = parts.is_nan ? NAN
      : parts.is_infinite                    ? INFINITY
                          : (long double)parts.digits * power_of_2(parts.exponent);
  return parts.is_negative ? -magnitude : magnitude;
}

uint64_t bits_of(const struct type *type, double value) {
  NUMBER(number);
  mpfr_set_d(number, value, MPFR_RNDN);
  return encode(type, number, MPFR_RNDN);
}

uint64_t convert_as_c(const struct type *to, const struct type *from, uint64_t bits) {
  if (to->exponent_bits) {
    NUMBER(number);
    decode(number, from, bits);
    return encode(to, number, MPFR_RNDN);
  }
  const bool negative = from->is_signed && (bits & sign_bit(from));
  return (negative ? bits | ~low_bits(from->width) : bits) & low_bits(to->width);
}
