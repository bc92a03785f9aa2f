#define DVM_AMD_SCOPE(scope) \
  (DVM_IS(scope, DVM_SCOPE_DEVICE)         ? __MEMORY_SCOPE_DEVICE \
          : DVM_IS(scope, DVM_SCOPE_BLOCK) ? __MEMORY_SCOPE_WRKGRP \
                                           : __MEMORY_SCOPE_SYSTEM)

/* Some instructions do nothing on fine-grained or remote memory. These say, for a block, whether
 * the backend must allow for it. A clang without the attribute always does. */
#if __has_attribute(atomic)
#define DVM_AMD_ANY_MEMORY \
  __attribute__((atomic(fine_grained_memory, remote_memory, no_ignore_denormal_mode)))
#define DVM_AMD_UNSAFE \
  __attribute__((atomic(no_fine_grained_memory, no_remote_memory, ignore_denormal_mode)))
#else
#define DVM_AMD_ANY_MEMORY
#define DVM_AMD_UNSAFE
#endif

#define DVM_AMD_RETURN(order, scope, operation, address, value) \
  if (DVM_IS(scope, DVM_SCOPE_SYSTEM)) { \
    DVM_AMD_ANY_MEMORY { \
      return __scoped_atomic_##operation(address, value, (int)(order), __MEMORY_SCOPE_SYSTEM); \
    } \
  } \
  return __scoped_atomic_##operation(address, value, (int)(order), DVM_AMD_SCOPE(scope))

#define DVM_SCOPE_BLOCK_AMD "workgroup"
#define DVM_SCOPE_DEVICE_AMD "agent"
#define DVM_SCOPE_SYSTEM_AMD ""
#define DVM_AMD_RETURN_COUNT(order, scope, builtin, address, value) \
  return builtin(address, value, order, scope##_AMD)

/* LLVM 22 crashes on a gfx7 double min or max once it has inferred that the pointer is global.
 * Bitcode for an unnamed processor may end up there too, so both hide where the pointer is from. */
#if defined(__GFX7__) || !defined(__amdgcn_processor__)
#define DVM_AMD_AVOID_GFX7_CRASH(address) \
  DVM_PURE \
  __asm__("" : "+v"(address))
#else
#define DVM_AMD_AVOID_GFX7_CRASH(address) (void)0
#endif
