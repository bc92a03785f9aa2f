#include "inputs.h"

static uint64_t state;

uint64_t mix(uint64_t digest, uint64_t bits) {
  digest = (digest ^ bits) * UINT64_C(7450580596923828125);
  return digest ^ digest >> 29;
}

uint64_t hash_of(uint64_t digest, const char *text) {
  for (; *text; text++) {
    digest = mix(digest, (uint64_t)*text);
  }
  return digest;
}

void seed_inputs(uint64_t seed) {
  state = seed;
}

/* Two high halves of a linear congruential sequence; its multiplier is 5^27. */
uint64_t random_bits(void) {
  uint64_t bits = 0;
  for (int half = 0; half < 2; half++) {
    state = state * UINT64_C(7450580596923828125) + 1;
    bits = bits << 32 | state >> 32;
  }
  return bits;
}

uint64_t random_below(uint64_t limit) {
  return random_bits() % limit;
}

/* Half of the time, ends the bits in a tie at a random place, or one beside it. */
static uint64_t near_a_tie(uint64_t bits, int places) {
  if (random_below(2)) {
    return bits;
  }
  const int place = (int)random_below((uint64_t)places);
  const uint64_t tie = (bits & ~low_bits(place)) | UINT64_C(1) << place;
  return tie + (random_below(2) ? 0 : random_below(3) - 1);
}

uint64_t random_value(const struct type *type) {
  if (type->lane) {
    uint64_t bits = 0;
    for (int lane = 0; lane < lane_count(type); lane++) {
      bits = bits << type->lane->width | random_value(type->lane);
    }
    return bits;
  }
  if (!type->exponent_bits) {
    const int length = random_below(2) ? type->width : 1 + (int)random_below((uint64_t)type->width);
    const uint64_t magnitude = near_a_tie(random_bits() & low_bits(length), length);
    return (random_below(4) ? magnitude : 0 - magnitude) & low_bits(type->width);
  }
  const uint64_t fields = UINT64_C(1) << type->exponent_bits;
  uint64_t field = random_below(fields);
  if (type->exponent_bits > 6 && random_below(4)) {
    field =
        fields / 2 - 30 + random_below(random_below(2) ? 50 : 96); /* where narrower types end */
  }
  const uint64_t fraction =
      near_a_tie(random_bits(), fraction_bits(type)) & low_bits(fraction_bits(type));
  return (random_bits() & sign_bit(type)) | field << fraction_bits(type) | fraction;
}

static uint64_t power_of_two(const struct type *type, int exponent) {
  NUMBER(number);
  mpfr_set_ui_2exp(number, 1, exponent, MPFR_RNDN);
  return encode(type, number, MPFR_RNDN);
}

static size_t add_both_signs(
    const struct type *type, uint64_t value, uint64_t *values, size_t count) {
  values[count] = value & low_bits(type->width);
  values[count + 1] =
      (type->exponent_bits ? value ^ sign_bit(type) : ~value) & low_bits(type->width);
  return count + 2;
}

size_t special_values(const struct type *type, uint64_t values[MOST_EDGES]) {
  size_t count = 0;
  if (type->lane) {
    uint64_t lanes[MOST_EDGES];
    count = special_values(type->lane, lanes);
    for (size_t i = 0; i < count; i++) {
      values[i] = 0;
      for (int lane = 0; lane < lane_count(type); lane++) {
        values[i] |= lanes[(i + 7 * (size_t)lane) % count] << (lane * type->lane->width);
      }
    }
  } else if (type->exponent_bits) {
    const uint64_t infinity = infinity_bits(type);
    const uint64_t normal = UINT64_C(1) << fraction_bits(type);
    const uint64_t half = power_of_two(type, -1);
    const uint64_t one = half + normal;
    const uint64_t magnitudes[] = {0, 1, normal - 1, normal, half - 1, half, one, one + 1,
        one + normal / 2, one + normal + normal / 4, infinity - 1, infinity, infinity + 1,
        infinity + normal / 2, sign_bit(type) - 1};
    for (size_t i = 0; i < sizeof magnitudes / sizeof *magnitudes; i++) {
      count = add_both_signs(type, magnitudes[i], values, count);
    }
  } else {
    const uint64_t top = sign_bit(type);
    const uint64_t middle = UINT64_C(1) << (type->width / 2);
    const uint64_t magnitudes[] = {
        0, 1, 2, 31, 32, middle - 1, middle, middle / 2, top - 2, top - 1};
    for (size_t i = 0; i < sizeof magnitudes / sizeof *magnitudes; i++) {
      count = add_both_signs(type, magnitudes[i], values, count);
    }
  }
  return count;
}

size_t edge_values(const struct type *type, uint64_t values[MOST_EDGES]) {
  size_t count = special_values(type, values);
  for (int exponent = type->exponent_bits ? -26 : 0; exponent <= 65 && !type->lane; exponent++) {
    const uint64_t power = power_of_two(type, exponent);
    for (uint64_t value = power - 1; value != power + 2; value++) {
      count = add_both_signs(type, value, values, count);
    }
  }
  return count;
}

uint64_t quieted(const struct type *type, uint64_t bits) {
  return is_nan(type, bits) ? bits | UINT64_C(1) << (fraction_bits(type) - 1) : bits;
}
