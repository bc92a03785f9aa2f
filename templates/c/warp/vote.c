/* Votes, and searches for the lanes that hold the same value. */

/* The one lane's own vote. */
dvm_lanemask_t FN_own(dvm_lanemask_t among, dvm_i32 vote) {
  (void)among;
  return vote != 0;
}

/* A comparison, whose result is a mask. */
dvm_lanemask_t FN_amdgcn_ballot(dvm_lanemask_t among, dvm_i32 vote) {
  (void)among;
  return __builtin_amdgcn_ballot_w64(vote != 0);
}

/* OpGroupNonUniformBallot. */
dvm_lanemask_t FN_spirv_ballot(dvm_lanemask_t among, dvm_i32 vote) {
  typedef dvm_u32 words __attribute__((ext_vector_type(4)));
  DVM_EXTERN __attribute__((convergent)) words dvm_extern_ballot(int)
      DVM_SYMBOL("_Z16sub_group_balloti");
  (void)among;
  const words ballot = dvm_extern_ballot(vote != 0);
  return (dvm_u64)ballot.y << 32 | ballot.x;
}

/* One vote instruction. */
dvm_lanemask_t FN_ptx_ballot(dvm_lanemask_t among, dvm_i32 vote) {
  dvm_u32 ballot;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("{ .reg .pred p; setp.ne.s32 p, %1, 0; vote.sync.ballot.b32 %0, p, %2; }"
      : "=r"(ballot)
      : "r"(vote), "r"((dvm_u32)among));
  return ballot;
}

/* The warp's ballot, cut down to the mask. */
dvm_lanemask_t FN_ballot(dvm_lanemask_t mask, dvm_i32 vote) {
  /* Idle lanes cast no vote. With them, the usual masks are all ones and cost nothing. */
  const dvm_lanemask_t counted = dvm_impl_members(mask) | ~dvm_active_lanes();
  return dvm_impl_votes(mask, vote) & counted;
}

/* A ballot of the votes against. */
dvm_i32 FN_all(dvm_lanemask_t mask, dvm_i32 vote) {
  return dvm_ballot(mask, vote == 0) == 0;
}

/* A ballot. */
dvm_i32 FN_any(dvm_lanemask_t mask, dvm_i32 vote) {
  return dvm_ballot(mask, vote) != 0;
}

/* A ballot, which is empty or full. */
dvm_i32 FN_alike(dvm_lanemask_t mask, dvm_i32 vote) {
  const dvm_lanemask_t members = dvm_impl_members(mask);
  const dvm_lanemask_t yes = dvm_impl_votes(mask, vote) & members;
  return yes == 0 || yes == members;
}

/* One vote instruction. */
dvm_i32 FN_ptx(dvm_lanemask_t mask, dvm_i32 vote) {
  dvm_i32 result;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("{ .reg .pred p; setp.ne.s32 p, %1, 0; vote.sync.{V.cuda}.pred p, p, %2; "
                       "selp.s32 %0, 1, 0, p; }"
      : "=r"(result)
      : "r"(vote), "r"((dvm_u32)mask));
  return result;
}

/* A ballot for each different value. */
dvm_lanemask_t FN_match_any(dvm_lanemask_t mask, T value) {
  dvm_lanemask_t result = 0;
  for (dvm_lanemask_t left = dvm_active_lanes(); left != 0;) {
    const int is_same = dvm_shuffle_T(mask, value, (dvm_i32)dvm_lowest_bit_u64(left), 64) == value;
    const dvm_lanemask_t same = dvm_impl_votes(mask, is_same);
    result = is_same ? same : result;
    left &= ~same;
  }
  return result & dvm_impl_members(mask);
}

/* Compares each value with the first lane's. */
dvm_lanemask_t FN_match_all(dvm_lanemask_t mask, T value, DVM_GENERIC dvm_i32 *same) {
  const dvm_lanemask_t members = dvm_impl_members(mask);
  const T first = dvm_shuffle_T(mask, value, (dvm_i32)dvm_lowest_bit_u64(members), 64);
  *same = (dvm_impl_votes(mask, value != first) & members) == 0;
  return *same ? members : 0;
}

/* One match instruction. */
dvm_lanemask_t FN_ptx_match_any(dvm_lanemask_t mask, T value) {
  dvm_u32 lanes;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("match.any.sync.b{T.width} %0, %1, %2;"
      : "=r"(lanes)
      : "{T.ptx_register}"(value), "r"((dvm_u32)mask));
  return lanes;
}

/* One match instruction. */
dvm_lanemask_t FN_ptx_match_all(dvm_lanemask_t mask, T value, DVM_GENERIC dvm_i32 *same) {
  dvm_u32 lanes;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__(
      "{ .reg .pred p; match.all.sync.b{T.width} %0|p, %2, %3; selp.s32 %1, 1, 0, p; }"
      : "=r"(lanes), "=r"(*same)
      : "{T.ptx_register}"(value), "r"((dvm_u32)mask));
  return lanes;
}
