/* OpGroupNonUniformBallot. */
dvm_lanemask_t FN(dvm_lanemask_t among, dvm_i32 vote) {
  typedef dvm_u32 words __attribute__((ext_vector_type(4)));
  DVM_SPIRV_TOGETHER words __spirv_GroupNonUniformBallot(int, dvm_bool);
  (void)among;
  const words ballot = __spirv_GroupNonUniformBallot(DVM_SPIRV_WARP, (dvm_bool)(vote != 0));
  return (dvm_u64)ballot.y << 32 | ballot.x;
}
