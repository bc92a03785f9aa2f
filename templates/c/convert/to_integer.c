/* From floats to integers, saturating. */

/* Casts what is in range, and picks a limit for the rest. With no branch, a loop vectorizes. */
I FN_saturate(T x) {
  const I_bits top_bit = (I_bits)1 << (I_width - 1);
  const I_bits largest = ~(I_bits)0 >> I_has_sign;
  const T limit = (T)top_bit * (2 - I_has_sign);
  const T_bits bits = DVM_BIT_CAST(T_bits, x);
  const T_bits reach = bits << I_has_sign >> I_has_sign;
  const T_bits inside = 0 - (T_bits)(reach < DVM_BIT_CAST(T_bits, limit));
  const T_bits safe = bits & inside;
  const I_bits beyond = largest ^ (0 - (I_bits)(bits >> (T_width - 1)));
  const I_bits otherwise = dvm_impl_is_nan_T(x) ? top_bit * (T_width + I_width > 64) : beyond;
  return (I)((I_bits)(I)DVM_BIT_CAST(T, safe) | (otherwise & ((I_bits)(inside & 1) - 1)));
}

/* v_cvt, which saturates, and gives 0 for a NaN. */
I FN_saturate_amdgcn(T x) {
  /* Hidden on both sides, the cast can only become that instruction. Assembly for it would lack
   * the wait states that the backend puts around its own. */
  I result = (I)dvm_impl_opaque_T(x);
  DVM_PURE
  __asm__("" : "+v"(result));
  const int marks_nan = T_width > 32;
  return marks_nan && dvm_impl_is_nan_T(x) ? (I)0x80000000 : result;
}

/* v_cvt, which saturates, and gives 0 for a NaN. */
I FN_saturate_half_amdgcn(T x) {
  /* Hidden on both sides, the cast can only become that instruction. Held as a half, the result
   * is not widened for it. */
  const I result = (I)DVM_BIT_CAST(dvm_native_T, dvm_impl_opaque_T(x));
  dvm_native_T held = DVM_BIT_CAST(dvm_native_T, result);
  DVM_PURE
  __asm__("" : "+v"(held));
  return DVM_BIT_CAST(I, held);
}

/* A saturating conversion. */
I FN_saturate_spirv(T x) {
  DVM_SPIRV_PURE I CALL(T);
  /* A NaN should give 0 by itself, but Intel's CPU runtime gives all ones under AVX-512. */
  const I_bits for_nan = (I_bits)(T_width + I_width > 64) << (I_width - 1);
  return dvm_impl_is_nan_T(x) ? (I)for_nan : CALL(x);
}

/* Rounds as a float, then converts. */
I FN_round_first(T x) {
  return dvm_T_to_I_rz(dvm_ROUND_T(x));
}

/* Converts to int, then clamps. */
I FN_clamp(T x) {
  const int largest = (1 << (I_width - I_has_sign)) - 1;
  return (I)dvm_max_i32(~largest * I_has_sign, dvm_min_i32(dvm_T_to_i32_M(x), largest));
}

/* One cvt instruction. */
I FN_narrow_ptx(T x) {
  dvm_u32 result;
  DVM_PURE
  __asm__("{ .reg .b{I.width} r; cvt.{M.ptx}i.{I.opencl}{I.width}.{T.ptx} r, %1; "
          "cvt.{I.opencl}32.{I.opencl}{I.width} %0, r; }"
      : "=r"(result)
      : "{T.ptx_register}"(OPERAND));
  return (I)result;
}

/* Compares the bits. */
dvm_bool FN_is_nonzero(T x) {
  return dvm_impl_magnitude_T(x) != 0;
}
