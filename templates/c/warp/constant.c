/* AMD's shuffles by a constant, which need no address. Each value makes one hop, since a lane on
 * the way might be idle. The instructions take their patterns as literals, hence the switches. */

/* ds_bpermute, or by a constant, DPP, a swizzle or a lane permute. */
dvm_u32 FN_shuffle(dvm_lanemask_t mask, dvm_u32 value, S_type lane, dvm_i32 width) {
  const dvm_u32 source = dvm_impl_source_S(dvm_lane(), (dvm_u32)lane, (dvm_u32)width);
  const dvm_u32 read = dvm_impl_read_lane(mask, value, source);
  const dvm_u32 group = dvm_impl_group_size((dvm_u32)width);
  return __builtin_constant_p(lane) && __builtin_constant_p(group) && __builtin_popcount(group) == 1
      ? dvm_impl_move_S(value, dvm_impl_distance((dvm_u32)lane), group, read)
      : read;
}

/* A scalar from each group of 32 lanes or more. Two take five instructions, which pays for a
 * group's first or last lane, where a sum ends up, but not for each in turn. */
dvm_u32 FN_broadcast(dvm_u32 value, dvm_u32 lane, dvm_u32 group, dvm_u32 read) {
  if (group < 32) {
    return dvm_impl_pick_S(value, lane, group, read);
  }
  const dvm_u32 first = (dvm_u32)__builtin_amdgcn_readlane((int)value, (int)(lane % group));
  if (group == (dvm_u32)dvm_warp_size()) {
    return first;
  }
  const dvm_u32 second = (dvm_u32)__builtin_amdgcn_readlane((int)value, (int)(lane % 32 + 32));
  return (lane + 1) % 32 >= 2 ? read : dvm_lane() < 32 ? first : second;
}

/* DPP, which the next instruction can take in. */
dvm_u32 FN_exchange(dvm_u32 value, dvm_u32 lane, dvm_u32 group, dvm_u32 read) {
  enum { SWAP_LANES = 0xb1, SWAP_PAIRS = 0x4e, ROTATE_8 = 0x128 };
  switch (lane < group ? lane : 0) {
  case 1:
    return DVM_DPP(value, SWAP_LANES);
  case 2:
    return DVM_DPP(value, SWAP_PAIRS);
  case 4:
    return dvm_impl_swap_quads(value);
  case 8:
    return DVM_DPP(value, ROTATE_8);
  default:
    return dvm_impl_pick_S(value, lane, group < 32 ? group : 32, read);
  }
}

/* DPP's row_xmask. */
dvm_u32 FN_quads_by_mask(dvm_u32 value) {
  return DVM_DPP(value, 0x164);
}

/* DPP's shifts, one for the even quads and one for the odd. */
dvm_u32 FN_quads_by_shifts(dvm_u32 value) {
  enum { FROM_4_ABOVE = 0x104, FROM_4_BELOW = 0x114, ODD_QUADS = 10 };
  return (dvm_u32)__builtin_amdgcn_update_dpp(
      (int)DVM_DPP(value, FROM_4_ABOVE), (int)value, FROM_4_BELOW, 15, ODD_QUADS, 1);
}

/* A lane permute within each row of 16. */
dvm_u32 FN_permuted_idx(dvm_u32 value, dvm_u32 lane, dvm_u32 group, dvm_u32 read) {
  const dvm_u64 groups = DVM_PLACES & (0 - group) % 16 * DVM_EACH_PLACE;
  (void)read;
  return DVM_PERMUTE(__builtin_amdgcn_permlane16, value, groups | lane % group * DVM_EACH_PLACE);
}

/* A lane permute, of this row of 16 or of the other. */
dvm_u32 FN_permuted_xor(dvm_u32 value, dvm_u32 lane, dvm_u32 group, dvm_u32 read) {
  const dvm_u64 picks = DVM_PLACES ^ lane % 16 * DVM_EACH_PLACE;
  return lane >= group ? read
      : lane < 16      ? DVM_PERMUTE(__builtin_amdgcn_permlane16, value, picks)
                       : DVM_PERMUTE(__builtin_amdgcn_permlanex16, value, picks);
}

/* Lane permutes of both rows of 16. In its own row, a lane that looks past the edge reads itself.
 */
dvm_u32 FN_permuted_shift(dvm_u32 value, dvm_u32 lane, dvm_u32 group, dvm_u32 read) {
  if (group > 32 || lane >= group) {
    return read;
  }
  const dvm_u64 picks = __builtin_rotateright64(DVM_PLACES, 4 * lane * (dvm_u32)S_sign);
  const dvm_u64 within = S_sign > 0 ? ~(dvm_u64)0 >> lane % 16 * 4 : ~(dvm_u64)0 << lane % 16 * 4;
  const dvm_u32 far = DVM_PERMUTE(__builtin_amdgcn_permlanex16, value, picks);
  const dvm_u32 near =
      DVM_PERMUTE(__builtin_amdgcn_permlane16, value, (picks & within) | (DVM_PLACES & ~within));
  const dvm_u32 to_edge = DVM_TO_EDGE(dvm_lane(), S_sign, group);
  if (lane >= 16) {
    return to_edge < lane ? value : far;
  }
  return to_edge - 16 < lane ? far : group < 16 && to_edge < lane ? value : near;
}

/* ds_swizzle, for the other row of 16. */
dvm_u32 FN_swizzled_xor(dvm_u32 value, dvm_u32 lane, dvm_u32 group, dvm_u32 read) {
  enum { SWAP_ROWS = 16 << 10 | 31 };
  return lane == 16 && group > 16 ? (dvm_u32)__builtin_amdgcn_ds_swizzle((int)value, SWAP_ROWS)
                                  : read;
}

/* DPP within a quad. */
dvm_u32 FN_in_quads(dvm_u32 value, dvm_u32 lane, dvm_u32 group, dvm_u32 read) {
  enum { FROM_0 = 0, FROM_1 = 0x55, FROM_2 = 0xaa, FROM_3 = 0xff };
  switch (group == 4 ? lane % 4 : 4) {
  case 0:
    return DVM_DPP(value, FROM_0);
  case 1:
    return DVM_DPP(value, FROM_1);
  case 2:
    return DVM_DPP(value, FROM_2);
  case 3:
    return DVM_DPP(value, FROM_3);
  default:
    return read;
  }
}

/* DPP within a row of 16 or by one lane, and ds_swizzle's rotation within 32. */
dvm_u32 FN_shifted(dvm_u32 value, dvm_u32 lane, dvm_u32 group, dvm_u32 read) {
  enum {
    IN_ROW = S_sign > 0 ? 0x100 : 0x110,
    IN_WAVE = S_sign > 0 ? 0x130 : 0x138,
    ROTATE = S_sign > 0 ? 0xc000 : 0xc400
  };
  dvm_u32 moved;
  switch (lane == 1 ? 1 : group <= 16 ? lane << 8 : group == 32 ? lane : 0) {
  case 1:
    moved = DVM_DPP(value, IN_WAVE);
    break;
  case 2 << 8:
    moved = DVM_DPP(value, IN_ROW + 2);
    break;
  case 4 << 8:
    moved = DVM_DPP(value, IN_ROW + 4);
    break;
  case 8 << 8:
    moved = DVM_DPP(value, IN_ROW + 8);
    break;
  case 2:
    moved = (dvm_u32)__builtin_amdgcn_ds_swizzle((int)value, ROTATE | 2 << 5);
    break;
  case 4:
    moved = (dvm_u32)__builtin_amdgcn_ds_swizzle((int)value, ROTATE | 4 << 5);
    break;
  case 8:
    moved = (dvm_u32)__builtin_amdgcn_ds_swizzle((int)value, ROTATE | 8 << 5);
    break;
  case 16:
    moved = (dvm_u32)__builtin_amdgcn_ds_swizzle((int)value, ROTATE | 16 << 5);
    break;
  default:
    return read;
  }
  return DVM_TO_EDGE(dvm_lane(), S_sign, group) < lane ? value : moved;
}
