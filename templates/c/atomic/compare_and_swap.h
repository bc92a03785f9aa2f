/* Runs STATEMENT(success, failure) with both orders as constants. A compare-and-swap that fails
 * stores nothing, so it has nothing to release. Given two variable orders, clang emits dead
 * branches, which LLVM 22 removes in an order that differs from run to run. */
#define DVM_WITH_FAILURE_ORDER(order, STATEMENT, ...) \
  if (DVM_IS(order, DVM_ORDER_RELAXED)) { \
    STATEMENT(__ATOMIC_RELAXED, __ATOMIC_RELAXED, __VA_ARGS__); \
  } else if (DVM_IS(order, DVM_ORDER_ACQUIRE)) { \
    STATEMENT(__ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE, __VA_ARGS__); \
  } else if (DVM_IS(order, DVM_ORDER_RELEASE)) { \
    STATEMENT(__ATOMIC_RELEASE, __ATOMIC_RELAXED, __VA_ARGS__); \
  } else if (DVM_IS(order, DVM_ORDER_ACQ_REL)) { \
    STATEMENT(__ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE, __VA_ARGS__); \
  } else \
    STATEMENT(__ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST, __VA_ARGS__)

#define DVM_GNU_CAS(success, failure, address, expected, desired) \
  __atomic_compare_exchange_n(address, expected, desired, 0, success, failure)
#define DVM_SCOPED_CAS(success, failure, address, expected, desired, scope) \
  __scoped_atomic_compare_exchange_n(address, expected, desired, 0, success, failure, scope)
