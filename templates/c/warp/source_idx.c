/* A place in the lane's own group. If that is wider than the warp, the read wraps it. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  return (own & ~(width - 1)) | (lane & (width - 1));
}
