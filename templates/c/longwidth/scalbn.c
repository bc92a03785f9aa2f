/* Three products with powers of two. Only the last can round, unless the result is zero anyway. */
T FN(T x, dvm_i32 n) {
  const int bias = (1 << (T_exponent_bits - 1)) - 1;
  const int whole = dvm_max_i32(3 * (1 - bias), dvm_min_i32(n, 3 * bias));
  const int last = dvm_max_i32(1 - bias, dvm_min_i32(n, bias));
  const int first = (whole - last) >> 1;
  x = dvm_mul_rn_T(x, dvm_impl_signed_T(0, (dvm_u64)(bias + first) << T_fraction_bits));
  x = dvm_mul_rn_T(
      x, dvm_impl_signed_T(0, (dvm_u64)(bias + whole - last - first) << T_fraction_bits));
  return dvm_mul_rn_T(x, dvm_impl_signed_T(0, (dvm_u64)(bias + last) << T_fraction_bits));
}
