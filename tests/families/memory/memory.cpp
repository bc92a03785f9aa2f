/* Hinted loads and stores, vectors, address spaces and bytes, under CUDA's names. */
#include <devmint/compat.h>

#include "../../kernels/self_check.h"

/* A cell in the middle of 48 different bytes. */
enum { BEFORE = 16, BYTES = 48 };

DEVICE_FUNCTION unsigned char pattern(int place) {
  return (unsigned char)(0x81 + 5 * place);
}

static ON_DEVICE __attribute__((noinline)) void fill(unsigned char *bytes, int size, bool in_cell) {
  for (int i = 0; i < BYTES; i++) {
    bytes[i] = i >= BEFORE && i < BEFORE + size && !in_cell ? 0 : pattern(i);
  }
  __threadfence();
}

static ON_DEVICE __attribute__((noinline)) bool has_pattern(
    const void *start, int first, int size) {
  const unsigned char *bytes = static_cast<const unsigned char *>(start);
  bool has = true;
  for (int i = 0; i < size; i++) {
    has &= bytes[i] == pattern(first + i);
  }
  return has;
}

#define LOAD(function) \
  ASSERT_TYPE(function(source), T); \
  value = function(source); \
  EXPECT(has_pattern(&value, BEFORE, sizeof value))
#define STORE(function) \
  fill(written, sizeof value, false); \
  function(reinterpret_cast<T *>(written + BEFORE), value); \
  EXPECT(has_pattern(written, 0, BYTES))

#define CELLS \
  unsigned char *read = reinterpret_cast<unsigned char *>(report + SELF_SCRATCH); \
  unsigned char *written = read + 256; \
  const T *source = reinterpret_cast<const T *>(read + BEFORE); \
  T value

template <class T> static ON_DEVICE __attribute__((noinline)) void move_with_hints(word *report) {
  CELLS;
  LOAD(__ldg);
  LOAD(__ldca);
  LOAD(__ldcg);
  LOAD(__ldcs);
  LOAD(__ldlu);
  LOAD(__ldcv);
  STORE(__stwb);
  STORE(__stcg);
  STORE(__stcs);
  STORE(__stwt);
}

template <class... T> DEVICE_FUNCTION void move_each(word *report) {
  (move_with_hints<T>(report), ...);
}

/* CUDA's names call only the functions on unsigned cells. */
#define MOVE_IN_C(type) \
  static ON_DEVICE __attribute__((noinline)) void move_##type(word *report) { \
    typedef dvm_##type T; \
    CELLS; \
    LOAD(dvm_load_nc_##type); \
    LOAD(dvm_load_ca_##type); \
    LOAD(dvm_load_cg_##type); \
    LOAD(dvm_load_cs_##type); \
    LOAD(dvm_load_lu_##type); \
    LOAD(dvm_load_cv_##type); \
    STORE(dvm_store_wb_##type); \
    STORE(dvm_store_cg_##type); \
    STORE(dvm_store_cs_##type); \
    STORE(dvm_store_wt_##type); \
  }
/* clang-format off */
#define OTHER_CELLS(X) \
  X(i8) X(i16) X(i32) X(i64) X(f32) X(f64) X(f16) X(f16x2) X(bf16) X(bf16x2) X(char2) X(char4) \
  X(uchar2) X(uchar4) X(short2) X(short4) X(ushort2) X(ushort4) X(int2) X(int4) X(uint2) \
  X(longlong2) X(ulonglong2) X(float2) X(float4) X(double2)
/* clang-format on */
OTHER_CELLS(MOVE_IN_C)
#define CALL(type) move_##type(report);

KERNEL void hints_move_the_right_bytes(word *report) {
  fill(reinterpret_cast<unsigned char *>(report + SELF_SCRATCH), 0, true);
  move_each<char, signed char, unsigned char, short, unsigned short, int, unsigned, long,
      unsigned long, long long, unsigned long long, float, double>(report);
  move_each<__half, __half2, __nv_bfloat16, __nv_bfloat162>(report);
  move_each<char2, char4, uchar2, uchar4, short2, short4, ushort2, ushort4, int2, int4, uint2,
      uint4, longlong2, ulonglong2, float2, float4, double2>(report);
  OTHER_CELLS(CALL)
}

/* The compiler must not take a hinted access for one of another type, and move it. */
template <class T>
static ON_DEVICE __attribute__((noinline)) T between_stores(T *cell, const T *same_cell, T first) {
  *cell = first;
  const T seen = __ldca(same_cell);
  *cell = T();
  return seen;
}

KERNEL void hinted_loads_see_plain_stores(word *report) {
  void *cell = report + SELF_SCRATCH;
  EXPECT(between_stores((float *)cell, opaque((float *)cell), 2.5F) == 2.5F);
  EXPECT(between_stores((long long *)cell, opaque((long long *)cell), 7LL) == 7);
  EXPECT(between_stores((float4 *)cell, opaque((float4 *)cell), make_float4(1, 2, 3, 4)).w == 4);
}

KERNEL void addresses_know_their_space(word *report) {
  SHARED int shared[2];
  int local[2] = {3, 4};
  int *global = reinterpret_cast<int *>(report + SELF_SCRATCH);
  shared[1] = 5;
  global[1] = 6;
  const void *in_local = opaque<void *>(local + 1);
  const void *in_shared = opaque<void *>(shared + 1);
  const void *in_global = opaque<void *>(global + 1);
  EXPECT(*static_cast<int *>(__cvta_local_to_generic(__cvta_generic_to_local(in_local))) == 4);
  EXPECT(*static_cast<int *>(__cvta_shared_to_generic(__cvta_generic_to_shared(in_shared))) == 5);
  EXPECT(*static_cast<int *>(__cvta_global_to_generic(__cvta_generic_to_global(in_global))) == 6);
  /* A CPU has one address space, whether it runs SPIR-V, amdgcn's IR or its own code. */
#if DVM_TARGET_NVPTX
  EXPECT(__isGlobal(in_global) == 1 && !__isGlobal(in_shared) && !__isGlobal(in_local));
  EXPECT(__isShared(in_shared) == 1 && !__isShared(in_global) && !__isShared(in_local));
  EXPECT(__isLocal(in_local) == 1 && !__isLocal(in_global) && !__isLocal(in_shared));
#elif DVM_TARGET_SPIRV64
  EXPECT(__isGlobal(in_global) == 1 && __isShared(in_shared) == 1 && __isLocal(in_local) == 1);
#else
  EXPECT(__isGlobal(in_global) == 1);
#endif
}

static __constant__ int constants[2] = {8, 9};

/* Only a struct stays where it was passed. Other launchers can pass only a pointer. */
struct Parameter {
  word *report;
};

#ifdef __NVPTX__
KERNEL void constants_know_their_space(const __grid_constant__ Parameter parameter) {
  word *report = parameter.report;
#else
KERNEL void constants_know_their_space(word *report) {
#endif
  const void *in_constant = opaque<const void *>(constants + 1);
  const void *again = __cvta_constant_to_generic(__cvta_generic_to_constant(in_constant));
  EXPECT(*static_cast<const int *>(again) == 9);
#if DVM_TARGET_NVPTX
  EXPECT(__isConstant(in_constant) == 1 && !__isConstant(report) && !__isGridConstant(report));
  const void *in_parameter = opaque<const void *>(&parameter);
  EXPECT(__isGridConstant(in_parameter) == 1);
  again = __cvta_grid_constant_to_generic(__cvta_generic_to_grid_constant(in_parameter));
  EXPECT(static_cast<const Parameter *>(again)->report == report);
#endif
}

KERNEL void bytes_are_copied_and_set(word *report) {
  unsigned char *bytes = reinterpret_cast<unsigned char *>(report + SELF_SCRATCH);
  unsigned char *copy = bytes + 65;
  fill(bytes, 0, true);
  EXPECT(memcpy(copy, bytes + 2, opaque(21U)) == copy && has_pattern(copy, 2, 21) && copy[21] == 0);
  EXPECT(memset(bytes + 1, opaque(0x1a7), opaque(10U)) == bytes + 1 && bytes[1] == 0xa7 &&
      bytes[10] == 0xa7);
  EXPECT(has_pattern(bytes, 0, 1) && has_pattern(bytes + 11, 11, 5));
}
