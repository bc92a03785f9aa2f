/* Any lane of its own group or an earlier one. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 group = dvm_impl_group_bits(width);
  return ((own ^ lane) & group) <= (own & group) ? own ^ lane : own;
}
