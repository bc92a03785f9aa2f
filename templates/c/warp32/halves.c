/* Lanes, shuffles and reductions within half of a wide warp. */

/* From the count of the low 32 lanes below this one, which is one instruction on amdgcn. */
dvm_u32 FN_first(void) {
  return dvm_warp_size() > 32 ? dvm_count_below_lo(0xffffffffU, 0) & 32 : 0;
}

/* A shift. */
dvm_u32 FN_part(dvm_lanemask_t lanes) {
  return (dvm_u32)(lanes >> dvm_impl_warp32_first());
}

/* All of them, since they share one program counter. */
dvm_lanemask_t FN_in_step(dvm_u32 mask) {
  (void)mask;
  return DVM_FULL_MASK;
}

/* The same lanes, in their place in the whole warp. */
dvm_lanemask_t FN_placed(dvm_u32 mask) {
  return (dvm_lanemask_t)mask << dvm_impl_warp32_first();
}

/* The low bits of the lane's number. */
dvm_u32 FN_lane(void) {
  return dvm_lane() % 32;
}

/* A part of the whole warp's. */
dvm_u32 FN_lanes(void) {
  return dvm_impl_warp32_part(dvm_F());
}

/* A masked count. */
dvm_u32 FN_count_below(dvm_u32 bits, dvm_u32 sum) {
  const dvm_u64 below = ((dvm_u64)1 << dvm_warp32_lane()) - 1;
  return sum + (dvm_u32)dvm_popcount_u32(bits & (dvm_u32)(below >> H_shift));
}

/* The whole warp's, in groups of at most 32, on the five bits that NVIDIA's hardware reads. */
T FN_shuffle(dvm_u32 mask, T value, S_type lane, dvm_i32 width) {
  const dvm_i32 group = (dvm_u32)width < 32 ? width : 32;
  return dvm_WHOLE_T(dvm_impl_warp32_among(mask), value, lane & 31, group);
}

/* The same. A count of the low 32 lanes below tells the half, and is cheaper than the lane. */
T FN_read(dvm_u32 mask, T value, S_type lane, dvm_i32 width) {
  if (__builtin_constant_p(lane)) {
    return dvm_shuffle_T(DVM_FULL_MASK, value, lane & 31, (dvm_u32)width < 32 ? width : 32);
  }
  const dvm_u32 source = (dvm_u32)width < 32
      ? dvm_impl_source_idx(dvm_lane(), (dvm_u32)lane, (dvm_u32)width)
      : dvm_impl_source_idx(dvm_count_below_lo(0xffffffffU, 0), (dvm_u32)lane, 32);
  return dvm_shuffle_T(dvm_impl_warp32_among(mask), value, (dvm_i32)source, 64);
}

/* Two rows of 16 if the whole half takes part, and otherwise a lane at a time. */
T FN_reduce(dvm_u32 mask, T value) {
  if (dvm_warp_size() <= 32) {
    return dvm_reduce_R_T(mask, value);
  }
  const dvm_lanemask_t among = dvm_impl_warp32_among(mask);
  const dvm_u32 members = dvm_warp32_ballot(mask, 1);
  if (members != 0xffffffffU) {
    return dvm_impl_reduce_some_R_T(
        among, (dvm_lanemask_t)members << dvm_impl_warp32_first(), value);
  }
  const T row = dvm_impl_reduce_row_R_T(among, value);
  return dvm_STEP_T(row, dvm_warp32_shuffle_xor_T(mask, row, 16, 32));
}
