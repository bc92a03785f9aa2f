/* Moving bits and bytes. */

/* Swaps neighbouring fields of each width in turn. */
T FN_swap_fields(T x) {
  /* By exclusive or, or LLVM would see a bit reversal, which plain SPIR-V lacks. */
  T mask = (T) ~(T)0;
  for (int width = T_width / 2; width >= FIELD; width /= 2) {
    mask = (T)(mask ^ mask << width);
    const T differing = (T)((x >> width ^ x) & mask);
    x = (T)(x ^ differing ^ differing << width);
  }
  return x;
}

/* A shift and a mask. */
T FN_bit_extract(T x, dvm_u32 offset, dvm_u32 width) {
  return x >> offset % T_width & (((T)1 << width % T_width) - 1);
}

/* A shift and a mask. */
T FN_bit_insert(T x, T field, dvm_u32 offset, dvm_u32 width) {
  const T mask = (((T)1 << width % T_width) - 1) << offset % T_width;
  return (x & ~mask) | (field << offset % T_width & mask);
}

/* Register moves. */
dvm_u64 FN_join(dvm_u32 high, dvm_u32 low) {
  return (dvm_u64)high << 32 | low;
}

/* The low five bits. */
dvm_u32 FN_wrap(dvm_u32 shift) {
  return shift & 31;
}

/* At most 32. */
dvm_u32 FN_clamp(dvm_u32 shift) {
  return shift < 32 ? shift : 32;
}

/* A shift of the joined words. */
dvm_u32 FN_funnel_l(dvm_u32 low, dvm_u32 high, dvm_u32 shift) {
  return (dvm_u32)(dvm_join_u32(high, low) << dvm_impl_K_shift(shift) >> 32);
}

/* A shift of the joined words. */
dvm_u32 FN_funnel_r(dvm_u32 low, dvm_u32 high, dvm_u32 shift) {
  return (dvm_u32)(dvm_join_u32(high, low) >> dvm_impl_K_shift(shift));
}

/* v_alignbit_b32. */
dvm_u32 FN_funnel_amdgcn(dvm_u32 low, dvm_u32 high, dvm_u32 shift) {
  return __builtin_amdgcn_alignbit(high, low, shift);
}

/* Four shifts of the joined words. */
dvm_u32 FN_byte_perm(dvm_u32 low, dvm_u32 high, dvm_u32 selector) {
  const dvm_u64 bytes = dvm_join_u32(high, low);
  dvm_u32 picked = 0;
  for (int i = 0; i < 4; i++) {
    picked |= ((dvm_u32)(bytes >> (selector >> 4 * i & 7) * 8) & 0xff) << 8 * i;
  }
  return picked;
}

/* v_perm_b32, with each digit of the selector moved to a byte. */
dvm_u32 FN_byte_perm_amdgcn(dvm_u32 low, dvm_u32 high, dvm_u32 selector) {
  const dvm_u32 digits = __builtin_amdgcn_perm(selector >> 4, selector, 0x05010400);
  return __builtin_amdgcn_perm(high, low, digits & 0x07070707);
}

/* prmt.b32, without its sign replication. */
dvm_u32 FN_byte_perm_ptx(dvm_u32 low, dvm_u32 high, dvm_u32 selector) {
  dvm_u32 picked;
  DVM_PURE
  __asm__("prmt.b32 %0, %1, %2, %3;" : "=r"(picked) : "r"(low), "r"(high), "r"(selector & 0x7777));
  return picked;
}

/* prmt.b32, without its sign replication. */
dvm_u32 FN_byte_perm_nvvm(dvm_u32 low, dvm_u32 high, dvm_u32 selector) {
  return __nvvm_prmt(low, high, selector & 0x7777);
}

/* The compiler's builtin. */
dvm_u32 FN_funnel_builtin(dvm_u32 low, dvm_u32 high, dvm_u32 shift) {
  return SHIFT(high, low, shift);
}
