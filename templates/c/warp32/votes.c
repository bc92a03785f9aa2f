/* Votes and matches within half of a wide warp. */

/* A part of the whole warp's ballot. */
dvm_u32 FN_ballot(dvm_u32 mask, dvm_i32 vote) {
  return dvm_impl_warp32_part(dvm_impl_votes(dvm_impl_warp32_among(mask), vote)) & mask;
}

/* A ballot of the votes against. */
dvm_i32 FN_all(dvm_u32 mask, dvm_i32 vote) {
  return dvm_warp32_ballot(mask, vote == 0) == 0;
}

/* A ballot. */
dvm_i32 FN_any(dvm_u32 mask, dvm_i32 vote) {
  return dvm_warp32_ballot(mask, vote) != 0;
}

/* A ballot, which is empty or full. */
dvm_i32 FN_alike(dvm_u32 mask, dvm_i32 vote) {
  const dvm_u32 members = dvm_warp32_ballot(mask, 1);
  const dvm_u32 yes = dvm_warp32_ballot(mask, vote);
  return yes == 0 || yes == members;
}

/* A part of the whole warp's. */
dvm_u32 FN_match_any(dvm_u32 mask, T value) {
  return dvm_impl_warp32_part(dvm_match_any_T(dvm_impl_warp32_among(mask), value)) & mask;
}

/* Compares each value with the first lane's. */
dvm_u32 FN_match_all(dvm_u32 mask, T value, DVM_GENERIC dvm_i32 *same) {
  const dvm_u32 members = dvm_warp32_ballot(mask, 1);
  const T first = dvm_warp32_shuffle_T(mask, value, (dvm_i32)dvm_lowest_bit_u64(members), 32);
  *same = dvm_warp32_vote_all(mask, value == first);
  return *same ? members : 0;
}
