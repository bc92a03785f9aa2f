/* Five bits, as on NVIDIA's hardware, or as many as the number of a lane has. */
dvm_u32 FN(dvm_u32 lane) {
  return lane & 0xffffffffU >> dvm_clz_u32(((dvm_u32)dvm_warp_size() - 1) | 31);
}
