/* Callers have other types at these addresses. */
typedef dvm_u8 dvm_impl_cell_b8;
typedef dvm_u16 __attribute__((may_alias)) dvm_impl_cell_b16;
typedef dvm_u32 __attribute__((may_alias)) dvm_impl_cell_b32;
typedef dvm_u64 __attribute__((may_alias)) dvm_impl_cell_b64;
#if !DVM_TARGET_NVPTX
typedef dvm_u32 __attribute__((vector_size(16), may_alias)) dvm_impl_cell_b128;
#endif
