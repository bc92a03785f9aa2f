/* A shift and a mask. */
T FN(T x, T field, dvm_u32 offset, dvm_u32 width) {
  const T mask = (((T)1 << width % T_width) - 1) << offset % T_width;
  return (x & ~mask) | (field << offset % T_width & mask);
}
