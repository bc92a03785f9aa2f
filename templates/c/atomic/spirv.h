/* SPIR-V's own builtins, because clang's leave out the storage classes that an order applies to
 * (0x300: work-group and cross-work-group memory), and clang 19's the scope as well. */
#define DVM_SPIRV_SCOPE(scope) \
  (DVM_IS(scope, DVM_SCOPE_BLOCK) ? 2 : DVM_IS(scope, DVM_SCOPE_DEVICE) ? 1 : 0)
#define DVM_SPIRV_ORDER(order) \
  (DVM_IS(order, DVM_ORDER_RELAXED) ? 0 : 0x300 | 1 << (int)(order) >> 1)

/* A compare-and-swap that fails stores nothing, so it has nothing to release. */
#define DVM_SPIRV_FAILURE_ORDER(order) \
  DVM_SPIRV_ORDER(DVM_IS(order, DVM_ORDER_RELEASE) ? DVM_ORDER_RELAXED \
          : DVM_IS(order, DVM_ORDER_ACQ_REL)       ? DVM_ORDER_ACQUIRE \
                                                   : (order))

#define DVM_SPIRV_RETURN(order, scope, builtin, address, value) \
  return builtin(address, DVM_SPIRV_SCOPE(scope), DVM_SPIRV_ORDER(order), value)
#define DVM_SPIRV_RETURN_LOAD(order, scope, builtin, address) \
  return builtin(address, DVM_SPIRV_SCOPE(scope), DVM_SPIRV_ORDER(order))
#define DVM_SPIRV_RETURN_CAS(order, scope, builtin, address, desired, expected) \
  return builtin(address, DVM_SPIRV_SCOPE(scope), DVM_SPIRV_ORDER(order), \
      DVM_SPIRV_FAILURE_ORDER(order), desired, expected)
