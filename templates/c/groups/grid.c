/* The grid's barrier. Together the blocks add 2^31 to a word that starts as 0, so its top bit turns
 * over when the last has come, and the rest is zero again for the next kernel. */

/* The second word of a workspace, whose address the driver leaves in two registers. */
dvm_u64 FN_ptx_arrivals(void) {
  dvm_u64 workspace;
  DVM_PURE
  __asm__("{ .reg .b32 low, high; mov.u32 low, %%envreg2; mov.u32 high, %%envreg1; "
          "mov.b64 %0, {low, high}; }"
      : "=l"(workspace));
  return workspace ? workspace + 4 : 0;
}

/* A word of the program's, since ROCm runs one cooperative launch at a time on a device. Only such
 * a launch has a workspace, whose address is a hidden argument, and whose layout is private. */
dvm_u64 FN_amdgcn_arrivals(void) {
  typedef const __attribute__((opencl_constant)) dvm_u64 *place;
  const place hidden = (place)__builtin_amdgcn_implicitarg_ptr();
  return hidden[dvm_impl_has_hidden_sizes() ? 11 : 6] ? (dvm_u64)DVM_AMD_GRID_WORD : 0;
}

/* One ld instruction. */
dvm_u32 FN_ptx_poll(DVM_GENERIC dvm_u32 *arrivals) {
  dvm_u32 value;
  __asm__ __volatile__("ld.acquire.gpu.u32 %0, [%1];" : "=r"(value) : "l"(arrivals) : "memory");
  return value;
}

/* A relaxed load and a fence, after a nap. */
dvm_u32 FN_poll(DVM_GENERIC dvm_u32 *arrivals) {
  dvm_sleep(64);
  const dvm_u32 value = dvm_impl_atomic_load_u32(arrivals, DVM_SCOPE_DEVICE);
  dvm_fence_device();
  return value;
}

/* Whether the launch was a cooperative one. */
dvm_i32 FN_is_cooperative(void) {
  return dvm_impl_grid_arrivals() != 0;
}

/* The block's barrier, and an atomic addition by its first thread. */
dvm_u32 FN_arrive(void) {
  if (!dvm_grid_can_meet()) {
    dvm_trap();
  }
  dvm_barrier();
  if ((dvm_thread_index_x() | dvm_thread_index_y() | dvm_thread_index_z()) != 0) {
    return 0;
  }
  const dvm_u32 others = dvm_grid_size_x() * dvm_grid_size_y() * dvm_grid_size_z() - 1;
  const int is_first = (dvm_block_index_x() | dvm_block_index_y() | dvm_block_index_z()) == 0;
  return dvm_atomic_add_explicit_u32(
      (DVM_GENERIC dvm_u32 *)dvm_global_to_generic(dvm_impl_grid_arrivals()),
      is_first ? 0x80000000U - others : 1, DVM_ORDER_RELEASE, DVM_SCOPE_DEVICE);
}

/* The first thread watches the word, and the others wait for it at the block's barrier. */
void FN_wait(dvm_u32 token) {
  if ((dvm_thread_index_x() | dvm_thread_index_y() | dvm_thread_index_z()) == 0) {
    DVM_GENERIC dvm_u32 *arrivals =
        (DVM_GENERIC dvm_u32 *)dvm_global_to_generic(dvm_impl_grid_arrivals());
    while ((dvm_impl_grid_poll(arrivals) ^ token) >> 31 == 0) {
    }
  }
  dvm_barrier();
}

/* Only a grid of one block, since the others need not run at the same time. */
dvm_i32 FN_is_one_block(void) {
  return dvm_grid_size_x() == 1 && dvm_grid_size_y() == 1 && dvm_grid_size_z() == 1;
}

/* There is no other block to tell. */
dvm_u32 FN_arrive_alone(void) {
  if (!dvm_grid_can_meet()) {
    dvm_trap();
  }
  return 0;
}

/* The one block's barrier. */
void FN_wait_alone(dvm_u32 token) {
  (void)token;
  dvm_barrier();
}
