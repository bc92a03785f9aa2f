/* A kernel reports rows of words, one word for each thread, and the program prints each row's
 * digest. Word i starts as i, as it does for tests/harness/print_words.c. */
#ifndef TESTS_PROGRAMS_ROWS_H
#define TESTS_PROGRAMS_ROWS_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KERNEL extern "C" __global__

enum { MOST_ROWS = 160 };

inline __device__ unsigned own_thread() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

/* The same for every build, and with no pattern that would hide a wrong lane. */
inline __device__ unsigned scrambled(unsigned number) {
  number = (number + 1) * 2654435761U;
  return (number ^ number >> 15) * 40503U >> 7;
}

class Rows {
public:
  __device__ explicit Rows(unsigned *words)
      : next(words + size_t(blockIdx.x) * blockDim.x * blockDim.y * blockDim.z + own_thread()) {}

  /* Folds values of any types into this thread's word of the next row. */
  template <class... T> __device__ void put(const T &...values) {
    unsigned folded = 0x9e3779b9U;
    const unsigned each[] = {(folded = fold(folded, values))...};
    put_word(each[sizeof...(values) - 1]);
  }

  __device__ void put_word(unsigned word) {
    *next = word;
    next += size_t(gridDim.x) * blockDim.x * blockDim.y * blockDim.z;
  }

private:
  template <class T> static __device__ unsigned fold(unsigned folded, const T &value) {
    unsigned words[(sizeof(T) + 3) / 4] = {};
    memcpy(words, static_cast<const void *>(&value), sizeof value);
    for (const unsigned word : words) {
      folded = (folded ^ folded >> 13) * 16777619U + word;
    }
    return folded;
  }

  unsigned *next;
};

#ifndef KERNELS_ONLY
inline void check(cudaError_t status) {
  if (status != cudaSuccess) {
    fprintf(stderr, "%s\n", cudaGetErrorString(status));
    exit(status == cudaErrorNoDevice || status == cudaErrorInsufficientDriver ? 77 : 1);
  }
}

/* Prints the name, the number of threads and the digests. `launch` is given the words. */
template <class Launch> void report(const char *name, unsigned threads, Launch launch) {
  const unsigned count = threads * MOST_ROWS;
  unsigned *words = nullptr;
  check(cudaMallocManaged(reinterpret_cast<void **>(&words), count * sizeof *words, 1));
  for (unsigned i = 0; i < count; i++) {
    words[i] = i;
  }
  launch(words);
  check(cudaGetLastError());
  check(cudaDeviceSynchronize());
  printf("%s %u", name, threads);
  for (unsigned first = 0; first < count && words[first] != first; first += threads) {
    unsigned digest = 0;
    for (unsigned i = first; i < first + threads; i++) {
      digest = (digest ^ digest >> 13) * 16777619U + words[i];
    }
    printf(" %08x", digest);
  }
  printf("\n");
  check(cudaFree(words));
}

#define REPORT(kernel, threads) \
  report(#kernel, threads, [](unsigned *words) { kernel<<<1, threads>>>(words); })
#endif

#endif
