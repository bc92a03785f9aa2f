/* Barriers for some warps of a block, and for a cluster. */

/* One lane of each warp counts itself in, and waits for the next multiple of `warps`. */
void FN_warps(DVM_GENERIC dvm_u32 *arrivals, dvm_u32 warps) {
  dvm_warp_barrier(DVM_FULL_MASK);
  if (dvm_lane() == 0) {
    const dvm_u32 before =
        dvm_atomic_add_explicit_u32(arrivals, 1, DVM_ORDER_RELEASE, DVM_SCOPE_BLOCK);
    while ((dvm_impl_atomic_load_u32(arrivals, DVM_SCOPE_BLOCK) ^ before) < warps) {
      dvm_sleep(64);
    }
    dvm_fence_block();
  }
  dvm_warp_barrier(DVM_FULL_MASK);
}

/* The same, with instructions for shared memory. */
void FN_ptx_warps(DVM_GENERIC dvm_u32 *arrivals, dvm_u32 warps) {
  dvm_warp_barrier(DVM_FULL_MASK);
  DVM_PTX_TOGETHER();
  __asm__ __volatile__(
      "{ .reg .pred p; .reg .b32 before, now; mov.u32 before, %%laneid; setp.eq.u32 p, before, 0; "
      "@p atom.release.cta.shared.add.u32 before, [%0], 1; "
      "shfl.sync.idx.b32 before, before, 0, 31, -1; "
      "again: ld.acquire.cta.shared.u32 now, [%0]; xor.b32 now, now, before; "
      "setp.lt.u32 p, now, %1; @p bra again; }"
      :
      : "r"((dvm_u32)dvm_generic_to_shared(arrivals)), "r"(warps)
      : "memory");
  DVM_PTX_HOLD_ACCESSES();
}

/* The number of barriers so far, which cannot change until this warp has come to the next. */
dvm_u32 FN_turn(DVM_GENERIC dvm_u32 *arrivals, dvm_u32 warps) {
  return (dvm_impl_atomic_load_u32(arrivals, DVM_SCOPE_BLOCK) & warps) != 0;
}

/* A barrier, after which both are free. */
dvm_u32 FN_turn_by_waiting(DVM_GENERIC dvm_u32 *arrivals, dvm_u32 warps) {
  dvm_warps_barrier(arrivals, warps);
  return 0;
}

/* The block's barrier, which all its warps must reach: a sub-group cannot wait for another. */
void FN_whole_block(DVM_GENERIC dvm_u32 *arrivals, dvm_u32 warps) {
  (void)arrivals;
  (void)warps;
  dvm_barrier();
}

/* One barrier instruction. */
void FN_ptx_cluster(void) {
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("barrier.cluster.{HALF};" : : : "memory");
  DVM_PTX_HOLD_ACCESSES();
}

/* One mapa instruction. */
DVM_GENERIC void *FN_ptx_map(const DVM_GENERIC void *shared, dvm_u32 block) {
  DVM_GENERIC void *address;
  DVM_PURE
  __asm__("mapa.u64 %0, %1, %2;" : "=l"(address) : "l"(shared), "r"(block));
  return address;
}

/* The address itself, since the cluster has one block. */
DVM_GENERIC void *FN_own_address(const DVM_GENERIC void *shared, dvm_u32 block) {
  (void)block;
  return (DVM_GENERIC void *)shared;
}
