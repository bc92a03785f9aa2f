/* One less than the position of the lowest bit. */
dvm_u32 FN(T x) {
  return (dvm_u32)(dvm_ffs_T(x) - 1);
}
