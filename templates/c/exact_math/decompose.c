/* A float's exponent, fraction and integral part. */

/* Scales a subnormal up. */
T FN_normalized(T x, DVM_GENERIC dvm_i32 *bias) {
  const int tiny = (DVM_BIT_CAST(T_bits, x) & (T_bits)dvm_impl_infinity_T()) == 0;
  *bias = (1 << (T_exponent_bits - 1)) - 1 + (tiny ? T_fraction_bits : 0);
  return tiny ? dvm_mul_rn_T(x, (T)((T_bits)1 << T_fraction_bits)) : x;
}

/* Replaces the exponent field. */
T FN_frexp(T x, DVM_GENERIC dvm_i32 *exponent) {
  const int regular = dvm_impl_magnitude_T(x) - 1 < dvm_impl_infinity_T() - 1;
  /* The significand's leading bit adds one to the field, which makes it that of 0.5. */
  const dvm_u64 field = ((dvm_u64)1 << (T_exponent_bits - 1)) - 3;
  const dvm_u64 digits = dvm_impl_significand_T(x) >> (52 - T_fraction_bits);
  *exponent = regular ? dvm_impl_exponent_T(x) + 53 : 0;
  return regular ? dvm_impl_signed_T(dvm_impl_sign_T(x), (field << T_fraction_bits) + digits) : x;
}

/* Scales a subnormal up, then replaces the exponent field. */
T FN_frexp_ptx(T x, DVM_GENERIC dvm_i32 *exponent) {
  const int full = (1 << T_exponent_bits) - 1;
  dvm_i32 bias;
  const T_bits bits = DVM_BIT_CAST(T_bits, dvm_impl_normalized_T(x, (DVM_GENERIC dvm_i32 *)&bias));
  const int field = (int)(bits >> T_fraction_bits) & full;
  const int regular = (dvm_u32)(field - 1) < (dvm_u32)(full - 1);
  const T_bits of_a_half = (T_bits)(full / 2 - 1) << T_fraction_bits;
  *exponent = regular ? field - bias + 1 : 0;
  return DVM_BIT_CAST(T, regular ? (bits & ~(T_bits)dvm_impl_infinity_T()) | of_a_half : bits);
}

/* v_frexp_mant and v_frexp_exp. */
T FN_frexp_amdgcn(T x, DVM_GENERIC dvm_i32 *exponent) {
  *exponent = EXPONENT(x);
  return FRACTION(x);
}

/* OpenCL.std frexp. */
T FN_frexp_spirv(T x, DVM_GENERIC dvm_i32 *exponent) {
  DVM_SPIRV_BUILTIN T __spirv_ocl_frexp(T, dvm_i32 *);
  dvm_i32 found = 0;
  const T fraction = __spirv_ocl_frexp(x, &found);
  *exponent = found;
  return fraction;
}

/* Reads the exponent field. */
dvm_i32 FN_ilogb(T x) {
  if (dvm_impl_magnitude_T(x) - 1 < dvm_impl_infinity_T() - 1) {
    return dvm_impl_exponent_T(x) + 52;
  }
  return dvm_isinf_T(x) ? 0x7fffffff : -0x7fffffff - 1;
}

/* Reads the exponent field, after scaling a subnormal up. */
dvm_i32 FN_ilogb_ptx(T x) {
  const int field = (int)(dvm_impl_magnitude_T(x) >> T_fraction_bits);
  const int most = (int)(dvm_impl_infinity_T() >> T_fraction_bits);
  if (__builtin_expect(field != 0 && field != most, 1)) {
    return field - most / 2;
  }
  dvm_i32 bias;
  const T normal = dvm_impl_normalized_T(x, (DVM_GENERIC dvm_i32 *)&bias);
  const int exponent = (int)(dvm_impl_magnitude_T(normal) >> T_fraction_bits) - bias;
  const int otherwise = dvm_isinf_T(normal) ? 0x7fffffff : exponent;
  return normal < 0 || normal > 0 ? otherwise : -0x7fffffff - 1;
}

/* One less than frexp's exponent. */
dvm_i32 FN_ilogb_amdgcn(T x) {
  dvm_i32 exponent;
  (void)dvm_frexp_T(x, (DVM_GENERIC dvm_i32 *)&exponent);
  const int otherwise = dvm_isfinite_T(x) ? exponent - 1 : 0x7fffffff;
  return x < 0 || x > 0 ? otherwise : -0x7fffffff - 1;
}

/* OpenCL.std ilogb, which leaves its answers for 0 and a NaN to the device. */
dvm_i32 FN_ilogb_spirv(T x) {
  DVM_SPIRV_PURE dvm_i32 __spirv_ocl_ilogb(T);
  return x < 0 || x > 0 ? __spirv_ocl_ilogb(x) : -0x7fffffff - 1;
}

/* Reads the exponent field. */
T FN_logb(T x) {
  if (dvm_impl_magnitude_T(x) == 0) {
    return dvm_impl_signed_T(1, dvm_impl_infinity_T());
  }
  return dvm_isfinite_T(x) ? (T)(dvm_impl_exponent_T(x) + 52) : dvm_abs_T(x);
}

/* Reads the exponent field, after scaling a subnormal up. */
T FN_logb_ptx(T x) {
  dvm_i32 bias;
  const T normal = dvm_abs_T(dvm_impl_normalized_T(x, (DVM_GENERIC dvm_i32 *)&bias));
  const T exponent = (T)((int)(DVM_BIT_CAST(T_bits, normal) >> T_fraction_bits) - bias);
  const T otherwise = dvm_isfinite_T(normal) ? exponent : normal;
  return normal == 0 ? dvm_impl_signed_T(1, dvm_impl_infinity_T()) : otherwise;
}

/* Reads the exponent field, and takes the special values from the hardware's log2. */
dvm_f32 FN_logb_ptx_f32(dvm_f32 x) {
  const dvm_f32 a = dvm_fabs_f32(x);
  const int tiny = a < 0x1p-126f;
  const dvm_f32 normal = tiny ? a * 0x1p23f : a;
  dvm_f32 logarithm;
  DVM_PURE
  __asm__("lg2.approx.ftz.f32 %0, %1;" : "=f"(logarithm) : "f"(normal));
  /* Under the bits of 2^23 the field is an integer, to which a finite logarithm adds nothing. */
  const dvm_u32 bits = 0x4b000000U + (DVM_BIT_CAST(dvm_u32, normal) >> 23);
  const dvm_f32 field = dvm_fma_rn_f32(logarithm, 0x1p-20f, DVM_BIT_CAST(dvm_f32, bits));
  return dvm_sub_rn_f32(field, tiny ? 0x1p23f + 150 : 0x1p23f + 127);
}

/* One less than frexp's exponent. */
T FN_logb_amdgcn(T x) {
  dvm_i32 exponent;
  (void)dvm_frexp_T(x, (DVM_GENERIC dvm_i32 *)&exponent);
  const T otherwise = dvm_isfinite_T(x) ? (T)(exponent - 1) : dvm_abs_T(x);
  return x == 0 ? dvm_impl_signed_T(1, dvm_impl_infinity_T()) : otherwise;
}

/* Subtracts the integral part, which is exact. */
T FN_modf(T x, DVM_GENERIC T *whole) {
  const T integral = dvm_trunc_T(x);
  *whole = integral;
  return dvm_copysign_T(dvm_isinf_T(x) ? 0 : dvm_sub_rn_T(x, integral), x);
}

/* Subtracts the integral part, which is exact. */
T FN_modf_ptx(T x, DVM_GENERIC T *whole) {
  const T integral = dvm_trunc_T(x);
  T fraction;
  /* Of a branch ptxas makes predicated instructions, which cost less than its selects. */
  DVM_PURE
  __asm__("{ .reg .pred p; setp.eq.{T.ptx} p, %1, %2; @p bra WHOLE; sub.rn.{T.ptx} %0, %1, %2; "
          "bra DONE; WHOLE: and.b{T.width} %0, %1, %3; DONE: }"
      : "={T.ptx_register}"(fraction)
      : "{T.ptx_register}"(x), "{T.ptx_register}"(integral),
      "{T.ptx_register}"(dvm_impl_signed_T(1, 0)));
  *whole = integral;
  return fraction;
}

/* Subtracts the integral part, which is exact. */
T FN_modf_amdgcn(T x, DVM_GENERIC T *whole) {
  /* Hidden once, so that no product is fused into the difference. */
  const T hidden = dvm_impl_opaque_T(x);
  const T integral = dvm_trunc_T(hidden);
  *whole = integral;
  return dvm_copysign_T(dvm_isinf_T(hidden) ? 0 : hidden - integral, hidden);
}

/* OpenCL.std modf. */
T FN_modf_spirv(T x, DVM_GENERIC T *whole) {
  DVM_SPIRV_BUILTIN T __spirv_ocl_modf(T, T *);
  T integral = 0;
  const T fraction = __spirv_ocl_modf(x, &integral);
  *whole = integral;
  return fraction;
}
