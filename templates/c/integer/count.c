/* Counting and finding bits. */

/* Sums the bits in ever wider fields. */
dvm_i32 FN_popcount(T x) {
  const T ones = ~(T)0;
  x -= x >> 1 & ones / 3;
  x = (x & ones / 5) + (x >> 2 & ones / 5);
  x = (x + (x >> 4)) & ones / 17;
  return (dvm_i32)(x * (ones / 255) >> (T_width - 8));
}

/* Copies the highest bit downward, and counts what is left. */
dvm_i32 FN_clz(T x) {
  for (int shift = 1; shift < T_width; shift *= 2) {
    x |= x >> shift;
  }
  return T_width - dvm_popcount_T(x);
}

/* The compiler's builtin. */
dvm_i32 FN_clz_builtin(T x) {
  return __builtin_clzg(x, T_width);
}

/* Counts the zeros above the lowest bit. */
dvm_i32 FN_ffs(T x) {
  return T_width - dvm_clz_T(x & (0 - x));
}

/* The compiler's builtin. */
dvm_i32 FN_ffs_builtin(T x) {
  return __builtin_ctzg(x, -1) + 1;
}

/* brev and bfind. */
dvm_i32 FN_ffs_ptx(T x) {
  dvm_i32 zeros;
  DVM_PURE
  __asm__("bfind.shiftamt.u32 %0, %1;" : "=r"(zeros) : "r"(dvm_reverse_bits_T(x)));
  return zeros + 1;
}

/* One less than the position of the lowest bit. */
dvm_u32 FN_ctz(T x) {
  return (dvm_u32)(dvm_ffs_T(x) - 1);
}

/* Walks the bits. */
dvm_i32 FN_fns(T mask, dvm_u32 base, dvm_i32 offset) {
  dvm_u32 wanted = offset < 0 ? 0 - (dvm_u32)offset : (dvm_u32)offset;
  const dvm_u32 step = offset < 0 ? ~0U : 1;
  if (offset == 0) {
    return base < T_width && (mask >> base & 1) ? (dvm_i32)base : -1;
  }
  for (dvm_u32 place = base; place < T_width; place += step) {
    wanted -= (dvm_u32)(mask >> place & 1);
    if (wanted == 0) {
      return (dvm_i32)place;
    }
  }
  return -1;
}
