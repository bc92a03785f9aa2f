/* A shift and a mask. */
T FN(T x, dvm_u32 offset, dvm_u32 width) {
  return x >> offset % T_width & (((T)1 << width % T_width) - 1);
}
