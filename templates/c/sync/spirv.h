/* A builtin that several threads run as one; two scopes; and the semantics "sequentially
 * consistent, for work-group and cross-work-group memory". */
#define DVM_SPIRV_TOGETHER DVM_SPIRV_BUILTIN __attribute__((convergent))
#define DVM_SPIRV_BLOCK 2
#define DVM_SPIRV_WARP 3
#define DVM_SPIRV_ALL_MEMORY 0x310

/* LLVM moves an access through a restrict pointer across a builtin, but not across a fence. */
#define DVM_SPIRV_HOLDING_ACCESSES(call) \
  (__atomic_signal_fence(__ATOMIC_SEQ_CST), call, __atomic_signal_fence(__ATOMIC_SEQ_CST))
