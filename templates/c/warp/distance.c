/* NVIDIA's hardware reads five bits, and a wider warp needs more. */
dvm_u32 FN(dvm_u32 lane) {
  return lane & (((dvm_u32)dvm_warp_size() - 1) | 31);
}
