/* A compare-and-swap that fails stores nothing, so it has nothing to release. */
#define DVM_FAILURE_ORDER(order) \
  ((order) == DVM_ORDER_RELEASE          ? (int)DVM_ORDER_RELAXED \
          : (order) == DVM_ORDER_ACQ_REL ? (int)DVM_ORDER_ACQUIRE \
                                         : (int)(order))
