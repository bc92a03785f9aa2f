/* A shift. */
dvm_f32 FN(T x) {
  return dvm_u32_as_f32((dvm_u32)x.bits << 16);
}
