/* nvcc's built-in atomics, which take an order and a scope. */
#include "rows.h"

enum { THREADS = 96 };

struct alignas(8) Span {
  short first;
  short last;
  float weight;
};

/* Each thread has a cell of its own, so the old values do not depend on who comes first. */
template <class T> __device__ void put_numbers(Rows &rows, T *cell, T a, T b) {
  __nv_atomic_store(cell, &a, __NV_ATOMIC_RELAXED);
  const T first = __nv_atomic_fetch_add(cell, b, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_THREAD);
  const T sum = __nv_atomic_fetch_sub(cell, a, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_add(cell, 3, __NV_ATOMIC_ACQ_REL);
  T last;
  __nv_atomic_load(cell, &last, __NV_ATOMIC_CONSUME);
  rows.put(first, sum, last);
}

template <class T> __device__ void put_bits(Rows &rows, T *cell, T a, T b) {
  __nv_atomic_store_n(cell, a, __NV_ATOMIC_RELEASE);
  const T first = __nv_atomic_fetch_xor(cell, b, __NV_ATOMIC_RELAXED);
  const T mixed = __nv_atomic_fetch_or(cell, a >> 3, __NV_ATOMIC_RELAXED);
  const T joined = __nv_atomic_fetch_and(cell, ~b, __NV_ATOMIC_RELAXED);
  __nv_atomic_xor(cell, 5, __NV_ATOMIC_RELAXED);
  const T before = __nv_atomic_exchange_n(cell, b, __NV_ATOMIC_ACQ_REL);
  __nv_atomic_max(cell, a, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK);
  const T most = __nv_atomic_fetch_min(cell, 17, __NV_ATOMIC_SEQ_CST);
  rows.put(first, mixed, joined, before, most, __nv_atomic_load_n(cell, __NV_ATOMIC_SEQ_CST));
}

KERNEL void updates(unsigned *words) {
  __shared__ unsigned long long cells[THREADS];
  Rows rows(words);
  void *cell = cells + own_thread();
  const int a = int(scrambled(own_thread()) % 2001) - 1000;
  const int b = int(scrambled(own_thread() + 500) % 2001) - 1000;
  put_numbers<int>(rows, static_cast<int *>(cell), a, b);
  put_numbers<unsigned>(rows, static_cast<unsigned *>(cell), a, b);
  put_numbers<unsigned long long>(rows, static_cast<unsigned long long *>(cell), a, b);
  put_numbers(rows, static_cast<float *>(cell), float(a) / 8, float(b) / 4);
  put_numbers(rows, static_cast<double *>(cell), a / 8.0, b / 4.0);
  put_bits<int>(rows, static_cast<int *>(cell), a, b);
  put_bits<unsigned>(rows, static_cast<unsigned *>(cell), a, b);
  put_bits(rows, static_cast<long long *>(cell), a * 9876543210LL, b * 1234567891LL);
}

template <class T> __device__ void put_comparisons(Rows &rows, T *cell, T held, T other) {
  __nv_atomic_store(cell, &held, __NV_ATOMIC_SEQ_CST);
  T expected = other;
  const bool early = __nv_atomic_compare_exchange(
      cell, &expected, &other, false, __NV_ATOMIC_RELEASE, __NV_ATOMIC_ACQUIRE);
  const bool late = __nv_atomic_compare_exchange(cell, &expected, &other, true, __NV_ATOMIC_RELAXED,
      __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK);
  T last;
  __nv_atomic_load(cell, &last, __NV_ATOMIC_ACQUIRE);
  rows.put(early, late, expected, last);
}

/* Threads share the words of the narrow cells. */
KERNEL void any_types(unsigned *words) {
  __shared__ Span spans[THREADS];
  alignas(4) __shared__ short shorts[THREADS];
  alignas(4) __shared__ unsigned char bytes[THREADS];
  Rows rows(words);
  const unsigned own = own_thread();
  Span given = {short(own), -7, 0.5F};
  put_comparisons(rows, spans + own, given, Span{3, short(own), 2});
  Span old;
  __nv_atomic_exchange(spans + own, &given, &old, __NV_ATOMIC_RELAXED);
  put_comparisons(rows, shorts + own, short(~own), short(own * 77));
  __nv_atomic_store_n(bytes + own, (unsigned char)(own * 5), __NV_ATOMIC_RELAXED);
  __syncthreads();
  rows.put(old, spans[own], shorts[own ^ 1], __nv_atomic_load_n(bytes + (own ^ 3), 0));
}

KERNEL void one_cell(unsigned *words) {
  __shared__ unsigned counted;
  __shared__ int largest;
  counted = 0;
  largest = -1;
  __syncthreads();
  __nv_atomic_add(&counted, own_thread(), __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK);
  const int own = int(scrambled(own_thread()));
  int seen = __nv_atomic_load_n(&largest, __NV_ATOMIC_RELAXED);
  while (seen < own &&
      !__nv_atomic_compare_exchange_n(
          &largest, &seen, own, true, __NV_ATOMIC_RELAXED, __NV_ATOMIC_RELAXED)) {
  }
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE);
  __syncthreads();
  Rows(words).put(counted, largest);
}

#ifndef KERNELS_ONLY
int main() {
  REPORT(updates, THREADS);
  REPORT(any_types, THREADS);
  REPORT(one_cell, THREADS);
}
#endif
