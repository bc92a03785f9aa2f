/* Up to the group's last lane. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 last) {
  return (own & last) + lane <= last ? own + lane : own;
}
