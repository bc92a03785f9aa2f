/* PTX's conversions. Each has only some modes, and the rest go the portable way. */

/* One cvt instruction, to the nearest and saturating. */
P FN_narrow(dvm_f32 low, dvm_f32 high, dvm_rounding mode, dvm_bool saturate) {
  const int always_saturates = T_overflow_code - T_largest_code == 0;
  if (!DVM_IS(mode, DVM_ROUNDING_RN) || !(saturate | always_saturates)) {
    return dvm_impl_soft_pair_to_T(low, high, mode, saturate);
  }
  P pair;
  DVM_PURE
  __asm__("cvt.rn.satfinite.{T.ptx}x2.f32 %0, %2, %1;" : "=h"(pair.bits) : "f"(low), "f"(high));
  return pair;
}

/* One cvt instruction, to the nearest. */
P FN_narrow_to_byte(dvm_f32 low, dvm_f32 high, dvm_rounding mode, dvm_bool saturate) {
  if (!DVM_IS(mode, DVM_ROUNDING_RN)) {
    return dvm_impl_soft_pair_to_T(low, high, mode, saturate);
  }
  dvm_u16 bits;
  DVM_PURE
  __asm__("{ .reg .b8 r; cvt.rn.satfinite.{T.ptx}x2.f32 r, %2, %1; mov.b16 %0, {r, 0}; }"
      : "=h"(bits)
      : "f"(low), "f"(high));
  const P pair = {(P_bits)bits};
  return pair;
}

/* One cvt instruction, up or toward zero. */
P FN_narrow_to_scale(dvm_f32 low, dvm_f32 high, dvm_rounding mode, dvm_bool saturate) {
  if (DVM_IS(mode, DVM_ROUNDING_RN)) {
    return dvm_impl_soft_pair_to_T(low, high, mode, saturate);
  }
  P pair;
  if (DVM_IS(mode, DVM_ROUNDING_RU) && saturate) {
    DVM_PURE
    __asm__("cvt.rp.satfinite.{T.ptx}x2.f32 %0, %2, %1;" : "=h"(pair.bits) : "f"(low), "f"(high));
  } else if (DVM_IS(mode, DVM_ROUNDING_RU)) {
    DVM_PURE
    __asm__("cvt.rp.{T.ptx}x2.f32 %0, %2, %1;" : "=h"(pair.bits) : "f"(low), "f"(high));
  } else if (saturate) {
    DVM_PURE
    __asm__("cvt.rz.satfinite.{T.ptx}x2.f32 %0, %2, %1;" : "=h"(pair.bits) : "f"(low), "f"(high));
  } else {
    DVM_PURE
    __asm__("cvt.rz.{T.ptx}x2.f32 %0, %2, %1;" : "=h"(pair.bits) : "f"(low), "f"(high));
  }
  return pair;
}

/* One cvt instruction, to the nearest and saturating. */
P FN_narrow_small(S x, dvm_rounding mode, dvm_bool saturate) {
  if (!DVM_IS(mode, DVM_ROUNDING_RN) || !saturate) {
    return dvm_impl_soft_pair_to_T(dvm_L_to_f32(x.x), dvm_L_to_f32(x.y), mode, saturate);
  }
  P pair;
  DVM_PURE
  __asm__("cvt.rn.satfinite.{T.ptx}x2.{S.ptx} %0, %1;"
      : "=h"(pair.bits)
      : "r"(DVM_BIT_CAST(S_bits, x)));
  return pair;
}

/* One cvt instruction, up or toward zero. */
P FN_narrow_small_to_scale(S x, dvm_rounding mode, dvm_bool saturate) {
  if (DVM_IS(mode, DVM_ROUNDING_RN)) {
    return dvm_impl_soft_pair_to_T(dvm_L_to_f32(x.x), dvm_L_to_f32(x.y), mode, saturate);
  }
  const S_bits bits = DVM_BIT_CAST(S_bits, x);
  P pair;
  if (DVM_IS(mode, DVM_ROUNDING_RU) && saturate) {
    DVM_PURE
    __asm__("cvt.rp.satfinite.{T.ptx}x2.{S.ptx} %0, %1;" : "=h"(pair.bits) : "r"(bits));
  } else if (DVM_IS(mode, DVM_ROUNDING_RU)) {
    DVM_PURE
    __asm__("cvt.rp.{T.ptx}x2.{S.ptx} %0, %1;" : "=h"(pair.bits) : "r"(bits));
  } else if (saturate) {
    DVM_PURE
    __asm__("cvt.rz.satfinite.{T.ptx}x2.{S.ptx} %0, %1;" : "=h"(pair.bits) : "r"(bits));
  } else {
    DVM_PURE
    __asm__("cvt.rz.{T.ptx}x2.{S.ptx} %0, %1;" : "=h"(pair.bits) : "r"(bits));
  }
  return pair;
}

/* One cvt instruction, to the nearest and not saturating. */
T FN_cut_float(dvm_f32 x, dvm_rounding mode, dvm_bool saturate) {
  if (!DVM_IS(mode, DVM_ROUNDING_RN) || saturate) {
    return dvm_impl_soft_f32_to_T(x, mode, saturate);
  }
  T result;
  DVM_PURE
  __asm__("cvt.rn.{T.ptx}.f32 %0, %1;" : "=r"(result.bits) : "f"(x));
  return result;
}

/* One cvt instruction. */
S FN_widen(P x) {
  S_bits bits;
  DVM_PURE
  __asm__("cvt.rn.{S.ptx}.{T.ptx}x2 %0, %1;" : "=r"(bits) : "h"(x.bits));
  return DVM_BIT_CAST(S, bits);
}

/* One cvt instruction. */
S FN_widen_byte(P x) {
  S_bits bits;
  DVM_PURE
  __asm__("{ .reg .b8 r, unused; mov.b16 {r, unused}, %1; cvt.rn.{S.ptx}.{T.ptx}x2 %0, r; }"
      : "=r"(bits)
      : "h"((dvm_u16)x.bits));
  return DVM_BIT_CAST(S, bits);
}
