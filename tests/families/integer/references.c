/* References for the integer, simd and dot families, in wide arithmetic and loops over bits. */
#include "../../checker/reference.h"
#include "../../kernels/protocol.h"

typedef __int128 wide;

static wide extend(uint64_t bits, int width, bool is_signed) {
  bits &= low_bits(width);
  return (wide)bits - (is_signed && bits >> (width - 1) ? (wide)1 << width : 0);
}

static wide argument(const struct call *call, int index) {
  return extend(call->bits[index], call->types[index]->width, call->types[index]->is_signed);
}

static wide distance(wide a, wide b) {
  return a < b ? b - a : a - b;
}

static uint64_t saturated(const struct call *call, wide value) {
  const wide largest = low_bits(call->result->width - call->result->is_signed);
  const wide smallest = call->result->is_signed ? -largest - 1 : 0;
  return (uint64_t)(value > largest ? largest : value < smallest ? smallest : value);
}

enum { POPCOUNT, CLZ, FFS, LOWEST_BIT };

static uint64_t count_bits(const struct call *call) {
  const int width = call->types[0]->width;
  int answers[] = {0, width, 0, -1};
  for (int place = 0; place < width; place++) {
    if (call->bits[0] >> place & 1) {
      if (answers[POPCOUNT]++ == 0) {
        answers[FFS] = place + 1;
        answers[LOWEST_BIT] = place;
      }
      answers[CLZ] = width - 1 - place;
    }
  }
  return (uint64_t)answers[call->reference->parameter];
}

static uint64_t reverse(const struct call *call) {
  const int unit = call->reference->parameter;
  uint64_t reversed = 0;
  for (int place = 0; place < call->result->width; place += unit) {
    reversed = reversed << unit | (call->bits[0] >> place & low_bits(unit));
  }
  return reversed;
}

static uint64_t join(const struct call *call) {
  return call->bits[0] << 32 | call->bits[1];
}

static uint64_t word_of(const struct call *call) {
  return call->bits[0] >> call->reference->parameter;
}

static uint64_t byte_perm(const struct call *call) {
  uint64_t picked = 0;
  for (int byte = 3; byte >= 0; byte--) {
    const uint64_t digit = call->bits[2] >> (4 * byte) & 7;
    picked = picked << 8 | (call->bits[digit / 4] >> (digit % 4 * 8) & 0xff);
  }
  return picked;
}

enum { LEFT = 1, CLAMPED = 2 };

static uint64_t funnel(const struct call *call) {
  const int kind = call->reference->parameter;
  const uint64_t shift = kind & CLAMPED && call->bits[2] >= 32 ? 32 : call->bits[2] % 32;
  return (call->bits[1] << 32 | call->bits[0]) >> (kind & LEFT ? 32 - shift : shift);
}

static uint64_t arithmetic(const struct call *call) {
  const wide a = argument(call, 0);
  const wide b = argument(call, call->count > 1);
  const bool is_signed = call->types[0]->is_signed;
  switch (call->reference->parameter) {
  case 'h':
    return (uint64_t)((a + b) >> 1);
  case 'r':
    return (uint64_t)((a + b + 1) >> 1);
  case 'a':
    return (uint64_t)((a + b + (a + b >= 0)) >> 1);
  case '2':
    return (uint64_t)(extend(call->bits[0], 24, is_signed) * extend(call->bits[1], 24, is_signed));
  case '*':
    return (uint64_t)((unsigned __int128)a * (unsigned __int128)b >> call->result->width);
  case 'd':
    return (uint64_t)distance(a, b) + (call->count > 2 ? call->bits[2] : 0);
  case '+':
    return saturated(call, a + b);
  case '-':
    return saturated(call, a - b);
  case '|':
    return saturated(call, distance(a, 0));
  default:
    return (uint64_t)-a;
  }
}

/* A parameter overrides the width, for the spellings whose types are not those of the function. */
static int word_width(const struct call *call, const struct type *type) {
  return call->reference->parameter ? call->reference->parameter : type->width;
}

static uint64_t fns(const struct call *call) {
  const wide offset = argument(call, 2);
  int places[64];
  int count = 0;
  const int last = offset > 0 ? word_width(call, call->types[0]) - 1
      : offset < 0            ? 0
                              : (int)call->bits[1];
  for (int place = (int)call->bits[1]; offset < 0 ? place >= last : place <= last;
      place += offset < 0 ? -1 : 1) {
    if (call->bits[0] >> place & 1) {
      places[count++] = place;
    }
  }
  const wide index = offset ? distance(offset, 0) - 1 : 0;
  return (uint64_t)(index >= 0 && index < count ? places[index] : -1);
}

/* CUDA leaves a base outside the word undefined, and few offsets find a bit. */
static void steer_fns(struct call *call) {
  call->bits[1] %= (uint64_t)word_width(call, call->types[0]);
  call->bits[2] = (call->bits[2] % 41 - 20) & low_bits(32);
}

static uint64_t bit_field(const struct call *call) {
  const int width = word_width(call, call->result);
  const int offset = (int)(call->bits[call->count - 2] % (uint64_t)width);
  const int length = (int)(call->bits[call->count - 1] % (uint64_t)width);
  uint64_t bits = call->count == 4 ? call->bits[0] : 0;
  for (int i = 0; i < length && offset + i < width; i++) {
    if (call->count == 4) {
      bits ^= ((bits >> (offset + i) ^ call->bits[1] >> i) & 1) << (offset + i);
    } else {
      bits |= (call->bits[0] >> (offset + i) & 1) << i;
    }
  }
  return bits;
}

static uint64_t sad_of_lanes(const struct call *call) {
  const struct type *lane = call->types[0]->lane;
  wide sum = 0;
  for (int place = 0; place < 32; place += lane->width) {
    sum += distance(extend(call->bits[0] >> place, lane->width, lane->is_signed),
        extend(call->bits[1] >> place, lane->width, lane->is_signed));
  }
  return (uint64_t)sum;
}

enum { LARGEST = 1, ADD_FIRST = 2, RELU = 4 };

static uint64_t several(const struct call *call) {
  const int kind = call->reference->parameter;
  wide best = argument(call, 0);
  if (kind & ADD_FIRST) {
    best = extend(call->bits[0] + call->bits[1], call->result->width, call->result->is_signed);
  }
  for (int i = kind & ADD_FIRST ? 2 : 1; i < call->count; i++) {
    best = (argument(call, i) > best) == (kind & LARGEST) ? argument(call, i) : best;
  }
  return (uint64_t)(kind & RELU && best < 0 ? 0 : best);
}

/* The parameter is the first byte of b, or -1 for four bytes of each. */
static uint64_t dot(const struct call *call) {
  const int first = call->reference->parameter;
  const int width = first < 0 ? 8 : 16;
  const bool is_signed = call->result->is_signed;
  wide sum = call->bits[2];
  for (int i = 0; i < 32 / width; i++) {
    const int byte = i + (first < 0 ? 0 : first);
    sum += extend(call->bits[0] >> (i * width), width, is_signed) *
        extend(call->bits[1] >> (byte * 8), 8, is_signed);
  }
  return (uint64_t)sum;
}

/* The parameter is the number of lanes. */
static uint64_t saturating_dot(const struct call *call) {
  const int width = 32 / call->reference->parameter;
  const bool is_signed = call->result->is_signed;
  wide sum = argument(call, 2);
  for (int shift = 0; shift < 32; shift += width) {
    sum += extend(call->bits[0] >> shift, width, is_signed) *
        extend(call->bits[1] >> shift, width, is_signed);
  }
  const wide least = is_signed ? INT32_MIN : 0;
  const wide most = is_signed ? INT32_MAX : (wide)UINT32_MAX;
  return (uint64_t)(!call->bits[3] ? sum : sum < least ? least : sum > most ? most : sum);
}

/* The outputs are for the lanes from the highest down. */
static uint64_t choose(const struct call *call) {
  const struct type *lane = call->result->lane ? call->result->lane : call->result;
  uint64_t result = 0;
  uint64_t outputs = 0;
  for (int shift = 32 - lane->width, weight = THIRD_OUTPUT; shift >= 0; shift -= lane->width) {
    const wide a = extend(call->bits[0] >> shift, lane->width, lane->is_signed);
    const wide b = extend(call->bits[1] >> shift, lane->width, lane->is_signed);
    const bool chose_a = call->reference->parameter == LARGEST ? a >= b : a <= b;
    result |= ((uint64_t)(chose_a ? a : b) & low_bits(lane->width)) << shift;
    outputs ^= chose_a ? (uint64_t)weight : 0;
    weight = FOURTH_OUTPUT;
  }
  return result ^ outputs;
}

#define SEVERAL(name, kind) \
  {#name "_relu", several, (kind) | RELU}, {#name "3", several, kind}, \
      {#name "3_relu", several, (kind) | RELU}, {"add" #name, several, (kind) | ADD_FIRST}, { \
    "add" #name "_relu", several, (kind) | ADD_FIRST | RELU \
  }

static const struct reference REFERENCES[] = {
    {"popcount", count_bits, POPCOUNT},
    {"clz", count_bits, CLZ},
    {"ffs", count_bits, FFS},
    {"lowest_bit", count_bits, LOWEST_BIT},
    {"reverse_bits", reverse, 1},
    {"reverse_bytes", reverse, 8},
    {"join", join},
    {"low_word", word_of},
    {"high_word", word_of, 32},
    {"byte_perm", byte_perm},
    {"funnel_l", funnel, LEFT},
    {"funnel_lc", funnel, LEFT | CLAMPED},
    {"funnel_r", funnel},
    {"funnel_rc", funnel, CLAMPED},
    {"hadd", arithmetic, 'h'},
    {"rhadd", arithmetic, 'r'},
    {"avg", arithmetic, 'a'},
    {"mul24", arithmetic, '2'},
    {"mulhi", arithmetic, '*'},
    {"sad", arithmetic, 'd'},
    {"absdiff", arithmetic, 'd'},
    {"add_sat", arithmetic, '+'},
    {"sub_sat", arithmetic, '-'},
    {"abs_sat", arithmetic, '|'},
    {"wrapping_neg", arithmetic, 'n'},
    {"fns", fns, 0, ALWAYS_STEERED, steer_fns},
    {"fns_of_low_word", fns, 32, ALWAYS_STEERED, steer_fns},
    {"wide_bit_extract", bit_field, 64},
    {"wide_bit_insert", bit_field, 64},
    {"bit_extract", bit_field},
    {"bit_insert", bit_field},
    {"sad_of_lanes", sad_of_lanes, 0, WHOLE_PAIRS},
    SEVERAL(min, 0),
    SEVERAL(max, LARGEST),
    {"dot2", saturating_dot, 2},
    {"dot4", saturating_dot, 4},
    {"dot8", saturating_dot, 8},
    {"choose_min", choose, 0, WHOLE_PAIRS},
    {"choose_max", choose, LARGEST, WHOLE_PAIRS},
    {"dp4a", dot, -1},
    {"dp2a_lo", dot},
    {"dp2a_hi", dot, 2},
};
OFFER(REFERENCES)
