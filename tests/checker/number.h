/* The types of the lists, and their bits as exact numbers. */
#ifndef TESTS_NUMBER_H
#define TESTS_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

#include <mpfr.h>

/* A float has exponent_bits. A pair or a packed word has `lane`, and its other fields are those of
 * the whole. */
struct type {
  const char *name;
  int width;
  bool is_signed;
  int exponent_bits;
  const struct type *lane;
};

/* Declares a number with room for any value of any type. */
#define NUMBER(name) MPFR_DECL_INIT(name, 128)

void set_data_model(int long_bits, bool char_is_signed);
const struct type *type_named(const char *name);

static inline uint64_t low_bits(int count) {
  return (uint64_t)(((unsigned __int128)1 << count) - 1);
}

static inline int fraction_bits(const struct type *type) {
  return type->width - 1 - type->exponent_bits;
}

static inline uint64_t sign_bit(const struct type *type) {
  return UINT64_C(1) << (type->width - 1);
}

static inline uint64_t infinity_bits(const struct type *type) {
  return low_bits(type->exponent_bits) << fraction_bits(type);
}

static inline int lane_count(const struct type *type) {
  return type->width / type->lane->width;
}

static inline uint64_t lane_bits(const struct type *pair, uint64_t bits, int lane) {
  return bits >> (lane * pair->lane->width) & low_bits(pair->lane->width);
}

static inline bool is_nan(const struct type *type, uint64_t bits) {
  return type->exponent_bits && (bits & (sign_bit(type) - 1)) > infinity_bits(type);
}

/* The bits with every NaN, in either lane, made the same one. */
uint64_t without_payload(const struct type *type, uint64_t bits);

void decode(mpfr_t number, const struct type *type, uint64_t bits);
/* Rounds once. An integer saturates, and has no NaN to encode. */
uint64_t encode(const struct type *type, const mpfr_t number, mpfr_rnd_t mode);
/* The same as C's numbers, without MPFR's cost. A long double holds any value of any type. */
long double value_of(const struct type *type, uint64_t bits);
long double power_of_2(int exponent);
/* The nearest value. */
uint64_t bits_of(const struct type *type, double value);
/* As C converts an argument: integers wrap, and floats round to the nearest. */
uint64_t convert_as_c(const struct type *to, const struct type *from, uint64_t bits);

#endif
