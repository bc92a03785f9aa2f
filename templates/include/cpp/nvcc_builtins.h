/* What nvcc's __nv_atomic functions call. They take any type of the right size. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_NVCC_BUILTINS_H
#define DEVMINT_CPP_NVCC_BUILTINS_H

#include "../ordered.h"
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
  dvm_ordered_fence(dvm_impl_order(order), dvm_impl_scope(scope));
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

/* A value as the low bytes of a word, and back. T need have no constructor. */
template <class T> DVM_WRAPPER dvm_u64 dvm_impl_to_word(const T &value) {
  static_assert(8 % sizeof(T) == 0, "this atomic takes 1, 2, 4 or 8 bytes");
  dvm_u64 word = 0;
  __builtin_memcpy(&word, &value, sizeof(T));
  return word;
}

template <class T> DVM_WRAPPER T dvm_impl_from_word(const volatile T *, dvm_u64 word) {
  static_assert(8 % sizeof(T) == 0, "this atomic takes 1, 2, 4 or 8 bytes");
  struct {
    char bytes[sizeof(T)];
  } own;
  __builtin_memcpy(&own, &word, sizeof(T));
  return __builtin_bit_cast(T, own);
}

/* The op for cells as large as T, which is given as a macro of their type. */
#define DVM_BY_SIZE(OP) \
  (sizeof(T) == 8 ? OP(u64) : sizeof(T) == 4 ? OP(u32) : sizeof(T) == 2 ? OP(u16) : OP(u8))
#define DVM_LOAD(U) dvm_ordered_load_##U((const dvm_##U *)address, in, at)
#define DVM_STORE(U) dvm_ordered_store_##U((dvm_##U *)address, dvm_##U(word), in, at)

template <class T>
DVM_WRAPPER T dvm_impl_atomic_load(const volatile T *address, int order, int scope) {
  const dvm_order in = dvm_impl_order(order);
  const dvm_scope at = dvm_impl_scope(scope);
  return dvm_impl_from_word(address, DVM_BY_SIZE(DVM_LOAD));
}

template <class T, class V>
DVM_WRAPPER void dvm_impl_atomic_store(volatile T *address, V value, int order, int scope) {
  const dvm_u64 word = dvm_impl_to_word(T(value));
  const dvm_order in = dvm_impl_order(order);
  const dvm_scope at = dvm_impl_scope(scope);
  DVM_BY_SIZE(DVM_STORE);
}

#define DVM_SWAP(U) \
  dvm_atomic_cas_explicit_##U((dvm_##U *)address, dvm_##U(wanted), dvm_##U(next), in, at)

template <class T, class E, class V>
DVM_WRAPPER bool dvm_impl_compare_exchange_n(
    T *address, E *expected, V desired, bool, int order, int failure, int scope) {
  static_assert(sizeof(T) > 1, "this atomic takes 2, 4 or 8 bytes");
  /* A release that acquires when it fails has to do both. */
  const bool is_both = order == __NV_ATOMIC_RELEASE && failure != __NV_ATOMIC_RELAXED;
  const dvm_order in = dvm_impl_order(failure > order ? failure : order + is_both);
  const dvm_scope at = dvm_impl_scope(scope);
  const dvm_u64 wanted = dvm_impl_to_word(*expected);
  const dvm_u64 next = dvm_impl_to_word(E(desired));
  const dvm_u64 seen = sizeof(T) == 8 ? DVM_SWAP(u64)
      : sizeof(T) == 4                ? DVM_SWAP(u32)
                                      : DVM_SWAP(u16);
  if (seen != wanted) {
    *expected = dvm_impl_from_word(address, seen);
  }
  return seen == wanted;
}

template <class T, class E, class V>
DVM_WRAPPER bool dvm_impl_compare_exchange(
    T *address, E *expected, V *desired, bool weak, int order, int failure, int scope) {
  return dvm_impl_compare_exchange_n(address, expected, *desired, weak, order, failure, scope);
}

template <class T, class V>
DVM_WRAPPER T dvm_impl_atomic_exchange(volatile T *address, V value, int order, int scope) {
  static_assert(sizeof(T) == 4 || sizeof(T) == 8, "this atomic takes 4 or 8 bytes");
  const dvm_u64 word = dvm_impl_to_word(T(value));
  const dvm_order in = dvm_impl_order(order);
  const dvm_scope at = dvm_impl_scope(scope);
  return dvm_impl_from_word(address,
      sizeof(T) == 8 ? dvm_atomic_exch_explicit_u64((dvm_u64 *)address, word, in, at)
                     : dvm_atomic_exch_explicit_u32((dvm_u32 *)address, dvm_u32(word), in, at));
}

template <class T, class V>
DVM_WRAPPER void dvm_impl_atomic_exchange_into(
    T *address, V *value, T *into, int order, int scope) {
  *into = dvm_impl_atomic_exchange(address, *value, order, scope);
}

template <class T, class V>
DVM_WRAPPER void dvm_impl_atomic_store_from(T *address, V *value, int order, int scope) {
  dvm_impl_atomic_store(address, *value, order, scope);
}

template <class T, class V>
DVM_WRAPPER void dvm_impl_atomic_load_into(T *address, V *into, int order, int scope) {
  *into = dvm_impl_atomic_load(address, order, scope);
}

#undef DVM_SWAP
#undef DVM_STORE
#undef DVM_LOAD
#undef DVM_BY_SIZE
#undef DVM_EXTREMUM
#undef DVM_ON_BITS
#undef DVM_FETCH
#undef DVM_UPDATE_AS
#undef DVM_UPDATE

#endif
