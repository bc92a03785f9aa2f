/* Three products with powers of two. Only the last can round, unless the result is zero anyway. */
T FN(T x, dvm_i32 n) {
  const int bias = (1 << (T_exponent_bits - 1)) - 1;
  const int whole = dvm_max_i32(3 * (1 - bias), dvm_min_i32(n, 3 * (bias - 1)));
  const int early = (whole - dvm_max_i32(1 - bias, dvm_min_i32(n, bias - 1))) >> 1;
  const T twice_used = dvm_impl_signed_T(0, (dvm_u64)(bias + early) << T_fraction_bits);
  const T last = dvm_impl_signed_T(0, (dvm_u64)(bias + whole - 2 * early) << T_fraction_bits);
  return dvm_mul_rn_T(dvm_mul_rn_T(dvm_mul_rn_T(x, twice_used), twice_used), last);
}
