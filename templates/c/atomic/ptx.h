/* Inline PTX, because LLVM drops the order and the scope of most atomics on this target. */
#define DVM_SCOPE_BLOCK_PTX ".cta"
#define DVM_SCOPE_DEVICE_PTX ".gpu"
#define DVM_SCOPE_SYSTEM_PTX ".sys"

#define DVM_ORDER_RELAXED_PTX(opcode, scope) opcode ".relaxed" scope
#define DVM_ORDER_ACQUIRE_PTX(opcode, scope) opcode ".acquire" scope
#define DVM_ORDER_RELEASE_PTX(opcode, scope) opcode ".release" scope
#define DVM_ORDER_ACQ_REL_PTX(opcode, scope) opcode ".acq_rel" scope
#define DVM_ORDER_SEQ_CST_PTX(opcode, scope) "fence.sc" scope "; " opcode ".acq_rel" scope

#define DVM_PTX(order, scope, opcode, rest, result, ...) \
  __asm__ __volatile__(order##_PTX(opcode, scope##_PTX) "." rest \
      : result \
      : __VA_ARGS__ \
      : "memor" \
        "y")

#define DVM_PTX_HOLD_IF_ORDERING(order) \
  if (!DVM_IS(order, DVM_ORDER_RELAXED)) { \
    DVM_PTX_HOLD_ACCESSES(); \
  }

/* LLVM settles this test when it can trace the pointer. */
#if DVM_FEATURE_CLANG_22 && defined(__OPTIMIZE__)
#define DVM_PTX_IS_IN(space, address) __nvvm_isspacep_##space((const void *)(address))
#define DVM_PTX_ADDRESS_IN(space, address) \
  (dvm_u64)(__attribute__((opencl_##space)) void *)(address)
#else
#define DVM_PTX_IS_IN(space, address) 0
#define DVM_PTX_ADDRESS_IN(space, address) (dvm_u64)(address)
#endif

/* Names the state space of a relaxed atom. A generic one is slower in shared memory, and ptxas
 * adds code for the other spaces to every generic atom but those on 32-bit integers. */
#define DVM_PTX_ATOM(is_int32, order, scope, rest, result, address, ...) \
  if (DVM_IS(order, DVM_ORDER_RELAXED) && DVM_PTX_IS_IN(shared, address)) { \
    DVM_AT_SCOPE(DVM_ORDER_RELAXED, scope, DVM_PTX, "atom", "shared." rest, result, \
        "l"(DVM_PTX_ADDRESS_IN(local, address)), __VA_ARGS__); \
  } else if (!(is_int32) && DVM_IS(order, DVM_ORDER_RELAXED) && DVM_PTX_IS_IN(global, address)) { \
    DVM_AT_SCOPE(DVM_ORDER_RELAXED, scope, DVM_PTX, "atom", "global." rest, result, \
        "l"(DVM_PTX_ADDRESS_IN(global, address)), __VA_ARGS__); \
  } else \
    do { \
      DVM_PTX_HOLD_IF_ORDERING(order) \
      DVM_AT(order, scope, DVM_PTX, "atom", rest, result, "l"(address), __VA_ARGS__); \
      DVM_PTX_HOLD_IF_ORDERING(order) \
    } while (0)

/* A bare atom is relaxed at device scope. There the builtin is right, and better: it lets the
 * compiler name the state space. */
#if DVM_FEATURE_CLANG
#define DVM_PTX_RETURN_IF_DEFAULT(order, scope, operation, address, value) \
  if (DVM_IS(order, DVM_ORDER_RELAXED) && DVM_IS(scope, DVM_SCOPE_DEVICE)) \
  return __scoped_atomic_##operation(address, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)
#else
#define DVM_PTX_RETURN_IF_DEFAULT(order, scope, operation, address, value) (void)0
#endif
