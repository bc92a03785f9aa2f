/* What nvcc's __nv_atomic functions call. They take any type of the right size. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_NVCC_BUILTINS_H
#define DEVMINT_CPP_NVCC_BUILTINS_H

#include "wrapping.h"

/* Numbered as dvm_order is, which lacks the second. */
enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};

enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

DVM_WRAPPER dvm_scope dvm_impl_scope(int scope) {
  if (scope <= __NV_THREAD_SCOPE_BLOCK) {
    return DVM_SCOPE_BLOCK;
  }
  return scope <= __NV_THREAD_SCOPE_DEVICE ? DVM_SCOPE_DEVICE : DVM_SCOPE_SYSTEM;
}

DVM_WRAPPER dvm_order dvm_impl_order(int order) {
  return order == __NV_ATOMIC_CONSUME ? DVM_ORDER_ACQUIRE : dvm_order(order);
}

DVM_WRAPPER void dvm_impl_fence(int order, int scope) {
  if (order == __NV_ATOMIC_RELAXED) {
    return;
  }
  switch (dvm_impl_scope(scope)) {
  case DVM_SCOPE_BLOCK:
    return dvm_fence_block();
  case DVM_SCOPE_DEVICE:
    return dvm_fence_device();
  default:
    return dvm_fence_system();
  }
}

/* The two ops for cells of 4 and of 8 bytes, of the kind that is f, i or u. */
#define DVM_UPDATE(operation, kind, value) \
  (sizeof(T) == 4 ? T(DVM_UPDATE_AS(operation, kind##32, value)) \
                  : T(DVM_UPDATE_AS(operation, kind##64, value)))
#define DVM_UPDATE_AS(operation, type, value) \
  dvm_atomic_##operation##_explicit_##type( \
      (dvm_##type *)address, dvm_##type(T(value)), dvm_impl_order(order), dvm_impl_scope(scope))
#define DVM_FETCH(operation, result) \
  template <class T, class V> \
  DVM_WRAPPER T dvm_impl_fetch_##operation(T *address, V value, int order, int scope) { \
    static_assert(sizeof(T) == 4 || sizeof(T) == 8, "this atomic takes 4 or 8 bytes"); \
    return result; \
  }
/* The | refuses a float, as nvcc does. */
#define DVM_ON_BITS(operation) DVM_UPDATE(operation, u, T(value) | 0)
#define DVM_EXTREMUM(operation) \
  (T(-1) < 0 ? DVM_UPDATE(operation, i, value) : DVM_ON_BITS(operation))

DVM_FETCH(add, T(0.5) != 0 ? DVM_UPDATE(add, f, value) : DVM_UPDATE(add, u, value))
DVM_FETCH(sub, T(0.5) != 0 ? DVM_UPDATE(add, f, -T(value)) : DVM_UPDATE(add, u, -dvm_u64(T(value))))
DVM_FETCH(min, DVM_EXTREMUM(min))
DVM_FETCH(max, DVM_EXTREMUM(max))
DVM_FETCH(and, DVM_ON_BITS(and))
DVM_FETCH(or, DVM_ON_BITS(or))
DVM_FETCH(xor, DVM_ON_BITS(xor))

/* The cell as the low bytes of a word, which a cell of 1 or 2 bytes shares with its neighbours. */
template <class T> struct dvm_impl_cell {
  static_assert(8 % sizeof(T) == 0, "this atomic takes 1, 2, 4 or 8 bytes");
  const volatile T *address;

  DVM_HOST_DEVICE unsigned offset() const {
    return sizeof(T) < 4 ? unsigned(dvm_u64(address) % 4) : 0;
  }
  template <class Word> DVM_HOST_DEVICE Word *word() const {
    return (Word *)((const volatile char *)address - offset());
  }
  DVM_HOST_DEVICE dvm_u64 load(dvm_scope scope) const {
    return sizeof(T) == 8 ? dvm_impl_atomic_load_u64(word<dvm_u64>(), scope)
                          : dvm_impl_atomic_load_u32(word<dvm_u32>(), scope);
  }
  DVM_HOST_DEVICE dvm_u64 swap(dvm_u64 seen, dvm_u64 next, dvm_order order, dvm_scope scope) const {
    return sizeof(T) == 8
        ? dvm_atomic_cas_explicit_u64(word<dvm_u64>(), seen, next, order, scope)
        : dvm_atomic_cas_explicit_u32(word<dvm_u32>(), dvm_u32(seen), dvm_u32(next), order, scope);
  }
  DVM_HOST_DEVICE dvm_u64 with(dvm_u64 bits, const T &value) const {
    dvm_u64 own = 0;
    __builtin_memcpy(&own, &value, sizeof(T));
    return (bits & ~(~0ULL >> (64 - 8 * sizeof(T)) << 8 * offset())) | own << 8 * offset();
  }
  DVM_HOST_DEVICE T in(dvm_u64 bits) const {
    struct {
      char bytes[sizeof(T)];
    } own;
    bits >>= 8 * offset();
    __builtin_memcpy(&own, &bits, sizeof(T));
    return __builtin_bit_cast(T, own);
  }
};

template <class T>
DVM_WRAPPER T dvm_impl_atomic_load(const volatile T *address, int order, int scope) {
  const dvm_impl_cell<T> cell = {address};
  dvm_impl_fence(order == __NV_ATOMIC_SEQ_CST ? order : __NV_ATOMIC_RELAXED, scope);
  const dvm_u64 bits = cell.load(dvm_impl_scope(scope));
  dvm_impl_fence(order, scope);
  return cell.in(bits);
}

template <class T, class E, class V>
DVM_WRAPPER bool dvm_impl_compare_exchange_n(
    T *address, E *expected, V desired, bool, int order, int failure, int scope) {
  const dvm_impl_cell<E> cell = {address};
  const dvm_scope at = dvm_impl_scope(scope);
  /* A release that acquires when it fails has to do both. */
  const bool is_both = order == __NV_ATOMIC_RELEASE && failure != __NV_ATOMIC_RELAXED;
  const int stronger = failure > order ? failure : order + is_both;
  for (dvm_u64 seen = sizeof(T) < 4 ? cell.load(at) : 0;;) {
    const dvm_u64 wanted = cell.with(seen, *expected);
    seen = cell.swap(wanted, cell.with(seen, E(desired)), dvm_impl_order(stronger), at);
    if (seen == wanted) {
      return true;
    }
    if (sizeof(T) >= 4 || cell.with(seen, *expected) != seen) {
      *expected = cell.in(seen);
      return false;
    }
  }
}

template <class T, class E, class V>
DVM_WRAPPER bool dvm_impl_compare_exchange(
    T *address, E *expected, V *desired, bool weak, int order, int failure, int scope) {
  return dvm_impl_compare_exchange_n(address, expected, *desired, weak, order, failure, scope);
}

template <class T, class V>
DVM_WRAPPER T dvm_impl_atomic_exchange(T *address, V value, int order, int scope) {
  typedef decltype(dvm_impl_atomic_load(address, 0, 0)) Plain;
  const dvm_impl_cell<Plain> cell = {address};
  if (sizeof(T) < 4) {
    Plain old = dvm_impl_atomic_load(address, __NV_ATOMIC_RELAXED, scope);
    while (!dvm_impl_compare_exchange_n(address, &old, value, false, order, 0, scope)) {
    }
    return old;
  }
  const dvm_u64 bits = cell.with(0, Plain(value));
  const dvm_order in = dvm_impl_order(order);
  const dvm_scope at = dvm_impl_scope(scope);
  return cell.in(sizeof(T) == 8
          ? dvm_atomic_exch_explicit_u64((dvm_u64 *)address, bits, in, at)
          : dvm_atomic_exch_explicit_u32((dvm_u32 *)address, dvm_u32(bits), in, at));
}

template <class T, class V>
DVM_WRAPPER void dvm_impl_atomic_exchange_into(
    T *address, V *value, T *into, int order, int scope) {
  *into = dvm_impl_atomic_exchange(address, *value, order, scope);
}

template <class T, class V>
DVM_WRAPPER void dvm_impl_atomic_store_from(T *address, V *value, int order, int scope) {
  dvm_impl_atomic_exchange(address, *value, order, scope);
}

template <class T, class V>
DVM_WRAPPER void dvm_impl_atomic_load_into(T *address, V *into, int order, int scope) {
  *into = dvm_impl_atomic_load(address, order, scope);
}

#undef DVM_EXTREMUM
#undef DVM_ON_BITS
#undef DVM_FETCH
#undef DVM_UPDATE_AS
#undef DVM_UPDATE

#endif
