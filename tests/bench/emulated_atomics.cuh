/* Under clang, kernels with devmint's atomics. Under nvcc, with the peers: a compare-and-swap loop
 * that leaves as soon as it would change nothing, and cuda::atomic_ref. */
#include "emulated_atomics.h"

#ifdef __NVCC__
#include <cuda/atomic>
#endif

using f32 = float;
using f64 = double;
using f16 = __half;
using bf16 = __nv_bfloat16;
using u8 = unsigned char;
using u16 = unsigned short;
using u64 = unsigned long long;

template <class T> __device__ T random_value(unsigned thread) {
  unsigned bits = thread * 2654435761U;
  bits = (bits ^ bits >> 15) * 2654435761U;
  return T((float)(bits >> 8) / (1 << 24) * (sizeof(T) == 1 ? 250 : 60000) + 1);
}

/* The values of a minimum start above every operand, and the others below. */
template <class T> __device__ T first_value(const char *operation) {
  return T(operation[1] != 'i' ? 0.0F : sizeof(T) == 1 ? 255.0F : 65000.0F);
}

#ifdef __NVCC__
#define OPERATION(name, next_value, by_ref) \
  struct name { \
    template <class T> static __device__ T next(T old, T value) { return T(next_value); } \
    template <class Ref, class T> static __device__ T with(Ref ref, T value) { return by_ref; } \
  };

constexpr auto RELAXED = cuda::memory_order_relaxed;

template <class Operation, class Ref, class T> __device__ T by_exchange(Ref ref, T value) {
  T old = ref.load(RELAXED);
  while (!ref.compare_exchange_weak(old, Operation::next(old, value), RELAXED)) {
  }
  return old;
}

OPERATION(Min, value < old ? value : old, ref.fetch_min(value, RELAXED))
OPERATION(Max, old < value ? value : old, ref.fetch_max(value, RELAXED))
OPERATION(Add, old + value, ref.fetch_add(value, RELAXED))
OPERATION(Xor, old ^ value, ref.fetch_xor(value, RELAXED))
OPERATION(Exch, value, ref.exchange(value, RELAXED))
OPERATION(Inc, old >= value ? 0 : old + 1, by_exchange<Inc>(ref, value))
OPERATION(Dec, old == 0 || old > value ? value : old - 1, by_exchange<Dec>(ref, value))

template <class Operation, class T> __device__ T early_loop(T *cell, T value) {
  using Word = cuda::std::conditional_t<sizeof(T) == 8, u64, unsigned>;
  const unsigned offset = (size_t)cell % sizeof(Word);
  Word *word = (Word *)((char *)cell - offset);
  Word seen = *(volatile Word *)word;
  for (;;) {
    const Word shifted = seen >> 8 * offset;
    T old;
    memcpy(&old, &shifted, sizeof old);
    const T next = Operation::next(old, value);
    Word replaced = shifted;
    memcpy(&replaced, &next, sizeof next);
    if (replaced == shifted) {
      return old;
    }
    const Word found = atomicCAS(word, seen, seen ^ (shifted ^ replaced) << 8 * offset);
    if (found == seen) {
      return old;
    }
    seen = found;
  }
}

#define WAYS(OP, T, stores) \
  KERNELS(loop, OP, T, early_loop<OP>(cell, value)) \
  KERNELS(ref, OP, T, OP::with(cuda::atomic_ref<T, cuda::thread_scope_device>(*cell), value))
#else
#define WAYS(OP, T, stores) KERNELS(devmint, OP, T, atomic##OP(cell, value))
#endif

#define KERNEL(name, T) \
  extern "C" __global__ void name(T *cells, T *values, T *results, unsigned mask)
#define PLACE (BLOCK_INDEX * BLOCK + THREAD)
#define KERNELS(way, OP, T, ...) \
  KERNEL(reset_##way##_##OP##_##T, T) { \
    cells[PLACE] = first_value<T>(#OP); \
    values[PLACE] = random_value<T>(PLACE); \
  } \
  KERNEL(global_##way##_##OP##_##T, T) { \
    T *cell = cells + (PLACE & mask); \
    const T value = values[PLACE]; \
    results[PLACE] = __VA_ARGS__; \
  } \
  KERNEL(shared_##way##_##OP##_##T, T) { \
    __shared__ __attribute__((aligned(8))) T shared[BLOCK]; \
    shared[THREAD] = first_value<T>(#OP); \
    __syncthreads(); \
    T *cell = shared + (THREAD & mask); \
    const T value = values[PLACE]; \
    results[PLACE] = __VA_ARGS__; \
  }

EMULATED_ATOMICS(WAYS)
