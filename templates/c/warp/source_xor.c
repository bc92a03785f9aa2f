/* Any lane up to the group's last. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 last) {
  return (own ^ lane) <= (own | last) ? own ^ lane : own;
}
