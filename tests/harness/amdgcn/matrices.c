/* MFMA's forms of 16 blocks, and WMMA in a wave of 32, as AMD's ISA manuals lay them out.
 * matrices.py hands each call's operands over as rows of bytes, and gfx90a as the chip 0x90a. */
#include "waves.h"

#include "../../../examples/launch/host.h"
#include "../../../examples/launch/support.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { ROW = 32, MOST_OPERANDS = 6 };
enum kind { HALF, BFLOAT, SINGLE, BYTE, NIBBLE };

typedef uint8_t operands[MOST_OPERANDS][ROW];
static operands given[MOST_THREADS];

struct place {
  unsigned lane, element;
};

/* Where an element of A lies. One of B lies in the same way, by its column. */
struct place mfma_factor(unsigned block, unsigned line, unsigned k) {
  return (struct place){4 * block + line, k};
}

struct place mfma_sum(unsigned block, unsigned row, unsigned column) {
  return (struct place){4 * block + column, row};
}

/* gfx11 has a copy 16 lanes on. gfx12 gives the halves of the wave 8 bytes or half a line in turn.
 */
struct place wmma_factor(unsigned generation, unsigned bits, unsigned line, unsigned k) {
  const unsigned turn = generation == 11 ? 32 : 64 / bits;
  return (struct place){line + k / turn % 2 * 16, k / turn / 2 * turn + k % turn};
}

struct place wmma_sum(unsigned generation, unsigned row, unsigned column) {
  return generation == 11 ? (struct place){column + row % 2 * 16, row / 2}
                          : (struct place){column + row / 8 * 16, row % 8};
}

static unsigned bits_of(enum kind kind) {
  return (const unsigned[]){16, 16, 32, 8, 4}[kind];
}

static double element(const uint8_t *row, unsigned i, enum kind kind, bool is_signed) {
  const unsigned bits = bits_of(kind);
  union {
    uint32_t bits;
    float single;
    _Float16 half;
  } value = {0};
  memcpy(&value, &row[i * bits / 8], (bits + 7) / 8);
  if (kind >= BYTE) {
    const int top = is_signed << (bits - 1);
    return (int)((value.bits >> i * bits % 8) % (1U << bits) ^ top) - top;
  }
  value.bits <<= kind == BFLOAT ? 16 : 0;
  return kind == HALF ? (double)value.half : value.single;
}

static void add(uint32_t *sum, double products, enum kind kind) {
  if (kind >= BYTE) {
    *sum += (uint32_t)(int32_t)products;
    return;
  }
  float total;
  memcpy(&total, sum, sizeof total);
  total = (float)(total + products);
  memcpy(sum, &total, sizeof total);
}

/* These instructions write to idle lanes too, so none of the wave's threads may be elsewhere. */
static operands *gather(operands own) {
  const unsigned first = host_place()->thread - own_lane();
  const unsigned left = host_place()->threads - first;
  memcpy(given[host_place()->thread], own, sizeof(operands));
  if (__builtin_popcountll(meet(0).lanes) != (left < LANES ? (int)left : LANES)) {
    fail(1, "a matrix instruction overwrote the registers of idle lanes");
  }
  return &given[first];
}

static double flushed(double x, enum kind kind) {
  return fabs(x) < (kind == HALF ? 0x1p-14 : 0x1p-126) ? 0 : x;
}

/* On gfx90a, the forms for factors of 16 bits flush subnormal factors and sums. */
void model_mfma(uint32_t *d, operands own, enum kind kind, unsigned depth, unsigned chip) {
  enum { A, B, C, CBSZ, ABID, BLGP };
  const bool flushes = chip == 0x90a && kind < SINGLE;
  operands *wave = gather(own);
  const unsigned block = own_lane() / 4;
  const unsigned sender = (block >> *own[CBSZ] << *own[CBSZ]) + *own[ABID];
  if (*own[BLGP] || *own[ABID] >> *own[CBSZ]) {
    fail(1, "the model of MFMA lacks these modifiers");
  }
  memcpy(d, own[C], 4 * sizeof *d);
  for (unsigned cell = 0; cell < 16; cell++) {
    const struct place sum = mfma_sum(block, cell / 4, cell % 4);
    double products = 0;
    for (unsigned k = 0; k < depth && sum.lane == own_lane(); k++) {
      const struct place a = mfma_factor(sender, cell / 4, k);
      const struct place b = mfma_factor(block, cell % 4, k);
      const double x = element(wave[a.lane][A], a.element, kind, true);
      const double y = element(wave[b.lane][B], b.element, kind, true);
      products += flushes ? flushed(x, kind) * flushed(y, kind) : x * y;
    }
    add(&d[sum.element], products, kind);
    d[sum.element] *= !flushes || (d[sum.element] & 0x7f800000) != 0;
  }
  meet(0);
}

/* An integer factor follows a flag for its sign, and a flag for clamping follows c. */
void model_wmma(uint32_t *d, operands own, enum kind kind, unsigned depth, unsigned chip) {
  const unsigned generation = chip >> 8 == 0x11 ? 11 : 12;
  const unsigned a_row = kind >= BYTE ? 1 : 0;
  const unsigned b_row = 2 * a_row + 1;
  operands *wave = gather(own);
  operands *twin = &wave[own_lane() ^ 16];
  if (generation == 11 &&
      (memcmp((*twin)[a_row], own[a_row], ROW) != 0 ||
          memcmp((*twin)[b_row], own[b_row], ROW) != 0)) {
    fail(1, "the halves of a wave gave gfx11's WMMA different factors");
  }
  if (*own[b_row + 2]) {
    fail(1, "the model of WMMA does not clamp");
  }
  memcpy(d, own[b_row + 1], 8 * sizeof *d);
  for (unsigned cell = 0; cell < 256; cell++) {
    const struct place sum = wmma_sum(generation, cell / 16, cell % 16);
    double products = 0;
    for (unsigned k = 0; k < depth && sum.lane == own_lane(); k++) {
      const struct place a = wmma_factor(generation, bits_of(kind), cell / 16, k);
      const struct place b = wmma_factor(generation, bits_of(kind), cell % 16, k);
      products += element(wave[a.lane][a_row], a.element, kind, *own[0] & 1) *
          element(wave[b.lane][b_row], b.element, kind, *own[2] & 1);
    }
    add(&d[sum.element], products, kind);
  }
  meet(0);
}
