/* ockl's ways of naming axes and lanes. */

/* Any other axis has one place. */
dvm_u64 FN_along(dvm_u32 axis) {
  return axis == 0 ? dvm_G_x() : axis == 1 ? dvm_G_y() : axis == 2 ? dvm_G_z() : Q_beyond;
}

/* Among the active lanes. */
T FN_among_active(VALUE value) {
  return (T)dvm_OP(dvm_active_lanes(), value);
}

/* A count. */
dvm_u32 FN_active_lane(void) {
  return (dvm_u32)dvm_popcount_u64(dvm_lanes_below());
}
