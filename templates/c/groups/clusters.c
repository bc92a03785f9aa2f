/* What a block can ask about its cluster, and about the grids before and after its own. */

/* One getctarank instruction. */
dvm_u32 FN_ptx_owner(const DVM_GENERIC void *shared) {
  dvm_u32 block;
  DVM_PURE
  __asm__("getctarank.u64 %0, %1;" : "=r"(block) : "l"(shared));
  return block;
}

/* 0, since the cluster has one block. */
dvm_u32 FN_only_block(const DVM_GENERIC void *shared) {
  (void)shared;
  return 0;
}

/* One isspacep instruction. */
dvm_u32 FN_ptx_has(const DVM_GENERIC void *address) {
  dvm_u32 has;
  DVM_PURE
  __asm__("{ .reg .pred p; isspacep.shared::cluster p, %1; selp.u32 %0, 1, 0, p; }"
      : "=r"(has)
      : "l"(address));
  return has;
}

/* A special register. */
dvm_u32 FN_ptx_is_explicit(void) {
  dvm_u32 is_explicit;
  DVM_PURE
  __asm__("{ .reg .pred p; mov.pred p, %%is_explicit_cluster; selp.u32 %0, 1, 0, p; }"
      : "=r"(is_explicit));
  return is_explicit;
}

/* One instruction. */
void FN_ptx_plain(void) {
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("{INSTRUCTION};" : : : "memory");
  DVM_PTX_HOLD_ACCESSES();
}

/* Nothing, since a grid starts only when those before it have ended. */
void FN_in_order(void) {}
