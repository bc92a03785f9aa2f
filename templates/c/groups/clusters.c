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

/* The address itself, since a property is only a hint. */
DVM_GENERIC void *FN_without_property(const DVM_GENERIC void *address, dvm_u64 property) {
  (void)property;
  return (DVM_GENERIC void *)address;
}

/* The size along each axis. */
dvm_uint3 FN_shape(void) {
  const dvm_uint3 shape = {dvm_cluster_size_x(), dvm_cluster_size_y(), dvm_cluster_size_z()};
  return shape;
}

/* Divides by the cluster's size. */
dvm_uint3 FN_quotient(void) {
  const dvm_uint3 shape = dvm_cluster_shape();
  const dvm_uint3 quotient = {dvm_OF_x() / shape.x, dvm_OF_y() / shape.y, dvm_OF_z() / shape.z};
  return quotient;
}

/* The remainder by the cluster's size. */
dvm_uint3 FN_remainder(void) {
  const dvm_uint3 shape = dvm_cluster_shape();
  const dvm_uint3 place = {
      dvm_block_index_x() % shape.x, dvm_block_index_y() % shape.y, dvm_block_index_z() % shape.z};
  return place;
}

/* Counts along x first. */
dvm_u32 FN_rank(void) {
  const dvm_uint3 place = dvm_cluster_place();
  return (place.z * dvm_cluster_size_y() + place.y) * dvm_cluster_size_x() + place.x;
}

/* The product of the sizes. */
dvm_u32 FN_blocks(void) {
  return dvm_cluster_size_x() * dvm_cluster_size_y() * dvm_cluster_size_z();
}
