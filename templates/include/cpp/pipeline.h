/* CUDA's class for asynchronous copies. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_PIPELINE_H
#define DEVMINT_CPP_PIPELINE_H

#include "../compat/base.h"

#include <stddef.h>
#include <stdint.h>

#include "../async_copy.h"
#include "../wrappers/pipeline.h"

namespace nvcuda {
namespace experimental {

class pipeline {
public:
  pipeline() = default;
  pipeline(const pipeline &) = delete;
  pipeline &operator=(const pipeline &) = delete;

  /* Gives the number of the batch. */
  __device__ size_t commit() {
    dvm_async_commit();
    return batches_++;
  }
  __device__ void commit_and_wait() { wait(commit()); }
  __device__ void wait(size_t batch) const {
    dvm_async_wait(dvm_u32(batch < batches_ ? batches_ - 1 - batch : 0));
  }
  template <unsigned Pending> __device__ void wait_prior() const { dvm_async_wait(Pending); }

private:
  size_t batches_ = 0;
};

namespace dvm_impl {

template <class T, size_t Count> using array = T[Count];

template <size_t Count, class T> DVM_COMPAT array<T, Count> *as_array(T *first) {
  return reinterpret_cast<array<T, Count> *>(first);
}

template <class T> DVM_COMPAT void copy(T &shared, const T &from, pipeline &) {
  constexpr size_t cell = alignof(T) < 16 ? alignof(T) : 16;
  if (cell < 4) {
    shared = from;
    return;
  }
  for (size_t at = 0; at < sizeof(T); at += cell) {
    __pipeline_memcpy_async(
        reinterpret_cast<char *>(&shared) + at, reinterpret_cast<const char *>(&from) + at, cell);
  }
}

template <class T, size_t Room, size_t Count>
DVM_COMPAT void copy_array(T (*shared)[Room], const T (*from)[Count], pipeline &pipe) {
  static_assert(Count <= Room, "the source is larger than the destination");
  for (size_t i = 0; i < Room; i++) {
    if (i < Count) {
      dvm_impl::copy((*shared)[i], (*from)[i], pipe);
    } else {
      (*shared)[i] = T{};
    }
  }
}

} // namespace dvm_impl
} // namespace experimental
} // namespace nvcuda

#include "../wrappers/pipeline_copies.h"

#endif
