/* A builtin that several threads run as one; two scopes; and the semantics "sequentially
 * consistent, for work-group and cross-work-group memory". */
#define DVM_SPIRV_TOGETHER DVM_SPIRV_BUILTIN __attribute__((convergent))
#define DVM_SPIRV_BLOCK 2
#define DVM_SPIRV_WARP 3
#define DVM_SPIRV_ALL_MEMORY 0x310
