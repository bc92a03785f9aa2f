/* A lane's place in its warp, masks of lanes, and the warp's barrier. */

/* Counts the lanes below. */
dvm_u32 FN_amdgcn_lane(void) {
  const dvm_u32 lower = __builtin_amdgcn_mbcnt_lo(0xffffffffU, 0);
  return dvm_warp_size() == 32 ? lower : __builtin_amdgcn_mbcnt_hi(0xffffffffU, lower);
}

/* A built-in variable. */
T FN_spirv_variable(void) {
  DVM_SPIRV_PURE dvm_u32 SPIRV(void);
  return (T)SPIRV();
}

/* A built-in variable. This, the ballot and the shuffle go by their names in OpenCL C, since
 * chipStar asks for its sub-group size only in a module that has such a name. */
dvm_u32 FN_spirv_lane(void) {
  DVM_EXTERN DVM_CONST dvm_u32 dvm_extern_lane(void) DVM_SYMBOL("_Z22get_sub_group_local_idv");
  return dvm_extern_lane();
}

/* From the lane's number. */
dvm_lanemask_t FN_own(void) {
  return (dvm_lanemask_t)1 << dvm_lane();
}

/* From the lane's number. */
dvm_lanemask_t FN_below(void) {
  return (dvm_lanes_own() - 1) & dvm_active_lanes();
}

/* From the lane's number. */
dvm_lanemask_t FN_above(void) {
  return (0 - (dvm_lanes_own() << 1)) & dvm_active_lanes();
}

/* A masked count. */
dvm_u32 FN_count_below(dvm_u32 bits, dvm_u32 sum) {
  return sum + (dvm_u32)dvm_popcount_u32(bits & (dvm_u32)((dvm_lanes_own() - 1) >> H_shift));
}

/* A mask of 32 bits cannot name the lanes from 32 on, so those that pass one belong to it. */
dvm_lanemask_t FN_members(dvm_lanemask_t mask) {
  const dvm_lanemask_t unnamed = dvm_impl_votes(mask, dvm_lane() >= 32 && mask >> 32 == 0);
  return (mask >> 32 == 0 ? mask | unnamed : mask) & dvm_active_lanes();
}

/* A ballot in which all vote yes. */
dvm_lanemask_t FN_active(void) {
  return dvm_impl_votes(DVM_FULL_MASK, 1);
}

/* One activemask instruction. */
dvm_lanemask_t FN_ptx_active(void) {
  dvm_u32 lanes;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("activemask.b32 %0;" : "=r"(lanes));
  return lanes;
}

/* Every active lane, whatever its mask, since they share one program counter. */
dvm_lanemask_t FN_in_step(dvm_lanemask_t mask) {
  (void)mask;
  return dvm_active_lanes();
}

/* The lanes of the mask that have not exited; other lanes go their own way. */
dvm_lanemask_t FN_ptx_in_step(dvm_lanemask_t mask) {
  return dvm_impl_votes(mask, 1);
}

/* There is no other lane to wait for. */
void FN_no_barrier(dvm_lanemask_t mask) {
  (void)mask;
}

/* One bar instruction. */
void FN_ptx_barrier(dvm_lanemask_t mask) {
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("bar.warp.sync %0;" : : "r"((dvm_u32)mask) : "memory");
  DVM_PTX_HOLD_ACCESSES();
}

/* Only fences, since the lanes run in step. */
void FN_amdgcn_barrier(dvm_lanemask_t mask) {
  (void)mask;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

/* OpControlBarrier, which every lane must reach; for part of a warp, OpMemoryBarrier. */
void FN_spirv_barrier(dvm_lanemask_t mask) {
  DVM_SPIRV_TOGETHER void __spirv_ControlBarrier(int, int, int);
  DVM_SPIRV_BUILTIN void __spirv_MemoryBarrier(int, int);
  (void)mask;
  if (dvm_popcount_u64(dvm_active_lanes()) == dvm_warp_size()) {
    DVM_SPIRV_HOLDING_ACCESSES(
        __spirv_ControlBarrier(DVM_SPIRV_WARP, DVM_SPIRV_WARP, DVM_SPIRV_ALL_MEMORY));
  } else {
    DVM_SPIRV_HOLDING_ACCESSES(__spirv_MemoryBarrier(DVM_SPIRV_WARP, DVM_SPIRV_ALL_MEMORY));
  }
}
