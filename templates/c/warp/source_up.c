/* Down to the group's first lane. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 last) {
  return lane <= (own & last) ? own - lane : own;
}
