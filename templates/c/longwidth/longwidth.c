/* Functions that C also has for long. */

/* Plain C, which compilers match to their absolute value. */
T FN_abs(T x) {
  return (T)(x < 0 ? 0 - (T_bits)x : (T_bits)x);
}

/* Three products with powers of two. Only the last can round, unless the result is zero anyway. */
T FN_scalbn(T x, dvm_i32 n) {
  const int bias = (1 << (T_exponent_bits - 1)) - 1;
  const int whole = dvm_max_i32(3 * (1 - bias), dvm_min_i32(n, 3 * (bias - 1)));
  const int early = (whole - dvm_max_i32(1 - bias, dvm_min_i32(n, bias - 1))) >> 1;
  const T twice_used = dvm_impl_signed_T(0, (dvm_u64)(bias + early) << T_fraction_bits);
  const T last = dvm_impl_signed_T(0, (dvm_u64)(bias + whole - 2 * early) << T_fraction_bits);
  return dvm_mul_rn_T(dvm_mul_rn_T(dvm_mul_rn_T(x, twice_used), twice_used), last);
}

/* OpenCL.std ldexp. */
T FN_scalbn_spirv(T x, dvm_i32 n) {
  DVM_SPIRV_PURE T __spirv_ocl_ldexp(T, dvm_i32);
  return __spirv_ocl_ldexp(x, n);
}

/* Clamps n to a range in which every finite x has long overflowed or vanished. */
T FN_scalbn_long(T x, dvm_i64 n) {
  return dvm_scalbn_T_i32(x, (dvm_i32)dvm_max_i64(-65536, dvm_min_i64(n, 65536)));
}
