/* Copies that the threads of a cooperative group share between them. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_GROUPS_COPY_H
#define DEVMINT_CPP_GROUPS_COPY_H

#include "../pipeline.h"
#include "tiles.h"

namespace cooperative_groups {
namespace dvm_impl {

/* What a cuda::aligned_size_t promises of the addresses and the size. */
template <class Size> constexpr DVM_TOGETHER auto promised(int) -> decltype(+Size::align) {
  return Size::align;
}

template <class Size> constexpr DVM_TOGETHER unsigned promised(long) {
  return 1;
}

/* Copies as many whole cells as there are, and gives the bytes that they hold. */
template <unsigned Cell, class Group>
DVM_TOGETHER size_t copy_cells(const Group &group, char *to, const char *from, size_t bytes) {
  struct alignas(Cell) cell {
    char bytes[Cell];
  };
  const bool is_async = DVM_FEATURE_SM_80 && Cell >= 4 && dvm_is_shared(to) && dvm_is_global(from);
  const size_t whole = bytes / Cell * Cell;
  for (size_t at = group.thread_rank() * size_t(Cell); at < whole; at += group.size() * Cell) {
    if (is_async) {
      __pipeline_memcpy_async(to + at, from + at, Cell);
    } else {
      __builtin_memcpy(
          reinterpret_cast<cell *>(to + at), reinterpret_cast<const cell *>(from + at), Cell);
    }
  }
  return whole;
}

template <unsigned Known, class Group>
DVM_TOGETHER void copy(const Group &group, void *destination, const void *source, size_t bytes) {
  char *const to = static_cast<char *>(destination);
  const char *const from = static_cast<const char *>(source);
  const unsigned misfit =
      unsigned(reinterpret_cast<DVM_ADDRESS_TYPE>(to) | reinterpret_cast<DVM_ADDRESS_TYPE>(from)) &
      (0 - Known);
  size_t done = 0;
  if (misfit % 16 == 0) {
    done = copy_cells<16>(group, to, from, bytes);
  } else if (misfit % 4 == 0) {
    done = copy_cells<4>(group, to, from, bytes);
  }
  if (done != bytes) {
    copy_cells<1>(group, to + done, from + done, bytes - done);
  }
  dvm_async_commit();
}

template <class Group, class Size>
DVM_TOGETHER void copy_bytes(const Group &group, void *to, const void *from, const Size &bytes) {
  dvm_impl::copy<promised<Size>(0)>(group, to, from, size_t(bytes));
}

template <class Group, class T, class Room, class Count>
DVM_TOGETHER void copy_elements(
    const Group &group, T *to, const Room &room, const T *from, const Count &count) {
  const size_t fewer = size_t(room) < size_t(count) ? size_t(room) : size_t(count);
  dvm_impl::copy<alignof(T)>(group, to, from, fewer * sizeof(T));
}

template <unsigned Pending, class Group> DVM_TOGETHER void await_earlier(const Group &group) {
  dvm_async_wait(Pending);
  group.sync();
}

template <class Group> DVM_TOGETHER void await_all(const Group &group) {
  dvm_async_commit();
  dvm_impl::await_earlier<0>(group);
}

} // namespace dvm_impl
} // namespace cooperative_groups

#include "../../wrappers/group_copies.h"

#endif
