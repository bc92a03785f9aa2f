/* Inline PTX, because LLVM drops the order and the scope of most atomics on this target. */
#define DVM_SCOPE_BLOCK_PTX ".cta"
#define DVM_SCOPE_DEVICE_PTX ".gpu"
#define DVM_SCOPE_SYSTEM_PTX ".sys"

/* The built-in bodies use only the first, but an overlay's may give DVM_PTX any order. */
#define DVM_ORDER_RELAXED_PTX(opcode, scope) opcode ".relaxed" scope
#define DVM_ORDER_ACQUIRE_PTX(opcode, scope) opcode ".acquire" scope
#define DVM_ORDER_RELEASE_PTX(opcode, scope) opcode ".release" scope
#define DVM_ORDER_ACQ_REL_PTX(opcode, scope) opcode ".acq_rel" scope
#define DVM_ORDER_SEQ_CST_PTX(opcode, scope) "fence.sc" scope "; " opcode ".acq_rel" scope

/* clang-format off */
#define DVM_PTX(order, scope, opcode, rest, result, ...) \
  __asm__ __volatile__(order##_PTX(opcode, scope##_PTX) "." rest : result : __VA_ARGS__ : "memory")
/* clang-format on */

DVM_INLINE void dvm_impl_hold_if_ordering(dvm_order order) {
  if (!DVM_IS(order, DVM_ORDER_RELAXED)) {
    DVM_PTX_HOLD_ACCESSES();
  }
}

/* LLVM settles this test when it can trace the pointer. */
#if DVM_FEATURE_CLANG_22 && defined(__OPTIMIZE__)
#define DVM_PTX_IF_TRACING(...) __VA_ARGS__
#define DVM_PTX_IS_IN(space, address) __nvvm_isspacep_##space((const void *)(address))
#define DVM_PTX_ADDRESS_IN(space, address) \
  (dvm_u64)(__attribute__((opencl_##space)) void *)(address)
#else
#define DVM_PTX_IF_TRACING(...)
#define DVM_PTX_IS_IN(space, address) 0
#define DVM_PTX_ADDRESS_IN(space, address) (dvm_u64)(address)
#endif

/* Does what comes before an atom, and says which to use, as two digits: the order and the scope.
 * An unknown order or scope counts as the strongest, which is a fence and then acq_rel.
 * In place of the order, 6 and 7 are a relaxed atom that names its state space, on the address in
 * `in_space`. A generic one is slower in shared memory, and ptxas adds code for the other spaces to
 * all but those on 32-bit integers. In shared memory, it makes the same code for every scope. */
DVM_INLINE int dvm_impl_start_atom(
    DVM_GENERIC void *address, int is_int32, dvm_order order, dvm_scope scope, dvm_u64 *in_space) {
  const int second = (unsigned)scope > 2 ? 2 : (int)scope;
  *in_space = (dvm_u64)address; /* not 0: an atom on that, even if dead, can crash the driver */
  dvm_impl_hold_if_ordering(order);
  if ((unsigned)order > 4 || (int)order == 1) {
    if (second == 0) {
      __asm__ __volatile__("fence.sc.cta;" : : : "memory");
    } else if (second == 1) {
      __asm__ __volatile__("fence.sc.gpu;" : : : "memory");
    } else {
      __asm__ __volatile__("fence.sc.sys;" : : : "memory");
    }
    return 40 + second;
  }
  if (DVM_IS(order, DVM_ORDER_RELAXED) && DVM_PTX_IS_IN(shared, address)) {
    *in_space = DVM_PTX_ADDRESS_IN(local, address);
    return 62;
  }
  if (!is_int32 && DVM_IS(order, DVM_ORDER_RELAXED) && DVM_PTX_IS_IN(global, address)) {
    *in_space = DVM_PTX_ADDRESS_IN(global, address);
    return 70 + second;
  }
  return (int)order * 10 + second;
}

/* Every file parses this for each operation, so it has few cases and nests few macros. */
/* clang-format off */
#define DVM_PTX_CASE(label, text, result, ...) \
  label: __asm__ __volatile__(text : result : __VA_ARGS__ : "memory"); break;
#define DVM_PTX_ATOM(is_int32, order, scope, rest, result, address, ...) \
  dvm_u64 in_space; \
  switch (dvm_impl_start_atom(address, is_int32, order, scope, &in_space)) { \
    DVM_PTX_CASE(case 0, "atom.relaxed.cta." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(case 1, "atom.relaxed.gpu." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(case 2, "atom.relaxed.sys." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(case 20, "atom.acquire.cta." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(case 21, "atom.acquire.gpu." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(case 22, "atom.acquire.sys." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(case 30, "atom.release.cta." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(case 31, "atom.release.gpu." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(case 32, "atom.release.sys." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(case 40, "atom.acq_rel.cta." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(case 41, "atom.acq_rel.gpu." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_CASE(default, "atom.acq_rel.sys." rest, result, "l"(address), __VA_ARGS__) \
    DVM_PTX_IF_TRACING( \
      DVM_PTX_CASE(case 62, "atom.relaxed.sys.shared." rest, result, "l"(in_space), __VA_ARGS__) \
      DVM_PTX_CASE(case 70, "atom.relaxed.cta.global." rest, result, "l"(in_space), __VA_ARGS__) \
      DVM_PTX_CASE(case 71, "atom.relaxed.gpu.global." rest, result, "l"(in_space), __VA_ARGS__) \
      DVM_PTX_CASE(case 72, "atom.relaxed.sys.global." rest, result, "l"(in_space), __VA_ARGS__)) \
  } \
  dvm_impl_hold_if_ordering(order)
/* clang-format on */

/* A bare atom is relaxed at device scope. There the builtin is right, and better: it lets the
 * compiler name the state space. */
#if DVM_FEATURE_CLANG
#define DVM_PTX_RETURN_IF_DEFAULT(order, scope, operation, address, value) \
  if (DVM_IS(order, DVM_ORDER_RELAXED) && DVM_IS(scope, DVM_SCOPE_DEVICE)) \
  return __scoped_atomic_##operation(address, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)
#else
#define DVM_PTX_RETURN_IF_DEFAULT(order, scope, operation, address, value) (void)0
#endif
