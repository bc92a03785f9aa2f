/* One lane's swap, ordered with the others by warp barriers. */
T FN(dvm_u32 lanes, dvm_u32 leader, DVM_GENERIC T *address, T expected, T desired,
    dvm_scope scope) {
  /* In PTX's memory model a fence orders through its own thread's atomic only. The other lanes make
   * none, so the leader releases and acquires for them. */
  T found = 0;
  dvm_impl_sync_lanes(lanes);
  if (dvm_impl_lane() == leader) {
    found = dvm_atomic_cas_explicit_T(address, expected, desired, DVM_ORDER_ACQ_REL, scope);
  }
  dvm_impl_sync_lanes(lanes);
  return dvm_impl_shuffle_T(lanes, found, leader);
}
