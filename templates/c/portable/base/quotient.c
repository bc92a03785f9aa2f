/* A product with the reciprocal, and another for the remainder. */
dvm_impl_wide_T FN(T a, T a_lo, T b, T b_lo) {
  const T reciprocal = dvm_impl_reciprocal_T(b);
  const T hi = dvm_mul_rn_T(a, reciprocal);
  const T rest = dvm_add_rn_T(dvm_fma_rn_T(-hi, b, a), dvm_fma_rn_T(-hi, b_lo, a_lo));
  const dvm_impl_wide_T quotient = {hi, dvm_mul_rn_T(rest, reciprocal)};
  return quotient;
}
