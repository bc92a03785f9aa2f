/* Reads each active lane in turn. */
dvm_u32 FN(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  (void)among;
  return dvm_impl_read_each_lane(value, lane);
}
