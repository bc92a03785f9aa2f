/* GPU instructions spell their order and scope out. These run STATEMENT(order, scope, ...) with
 * constants in place of the two arguments; inlining leaves only the case that was asked for. */
#define DVM_AT_SCOPE(order, scope, STATEMENT, ...) \
  if (DVM_IS(scope, DVM_SCOPE_DEVICE)) { \
    STATEMENT(order, DVM_SCOPE_DEVICE, __VA_ARGS__); \
  } else if (DVM_IS(scope, DVM_SCOPE_BLOCK)) { \
    STATEMENT(order, DVM_SCOPE_BLOCK, __VA_ARGS__); \
  } else \
    STATEMENT(order, DVM_SCOPE_SYSTEM, __VA_ARGS__)

#define DVM_AT(order, scope, STATEMENT, ...) \
  if (DVM_IS(order, DVM_ORDER_RELAXED)) { \
    DVM_AT_SCOPE(DVM_ORDER_RELAXED, scope, STATEMENT, __VA_ARGS__); \
  } else if (DVM_IS(order, DVM_ORDER_ACQUIRE)) { \
    DVM_AT_SCOPE(DVM_ORDER_ACQUIRE, scope, STATEMENT, __VA_ARGS__); \
  } else if (DVM_IS(order, DVM_ORDER_RELEASE)) { \
    DVM_AT_SCOPE(DVM_ORDER_RELEASE, scope, STATEMENT, __VA_ARGS__); \
  } else if (DVM_IS(order, DVM_ORDER_ACQ_REL)) { \
    DVM_AT_SCOPE(DVM_ORDER_ACQ_REL, scope, STATEMENT, __VA_ARGS__); \
  } else \
    DVM_AT_SCOPE(DVM_ORDER_SEQ_CST, scope, STATEMENT, __VA_ARGS__)
