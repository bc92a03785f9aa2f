/* Clamps n to a range in which every finite x has long overflowed or vanished. */
T FN(T x, dvm_i64 n) {
  return dvm_scalbn_T_i32(x, (dvm_i32)dvm_max_i64(-65536, dvm_min_i64(n, 65536)));
}
