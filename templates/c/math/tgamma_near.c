/* A polynomial for 1 / gamma(1 + t), and the factors between 1 + t and x in two words. */
T FN(T x) {
  const T whole = dvm_rint_T(x);
  const T t = dvm_sub_rn_T(x, whole);
  const int rising = whole > 0;
  /* Further out there are too many factors, and beside a pole their product is too small. */
  if (DVM_RARELY(!(dvm_impl_fabs_T(x) < 24 && (rising || dvm_impl_fabs_T(t) > 0x1p-64F)))) {
    return dvm_portable_tgamma_T(x);
  }
  T product = 1;
  T lost = 0;
  const T last = rising ? dvm_sub_rn_T(x, 1) : t;
  for (T factor = rising ? dvm_add_rn_T(t, 1) : x; factor <= last;
      factor = dvm_add_rn_T(factor, 1)) {
    const dvm_impl_wide_T next = dvm_impl_product_T(product, factor);
    product = next.hi;
    lost = dvm_fma_rn_T(lost, factor, next.lo);
  }
  product = dvm_add_rn_T(product, lost);
  const T slope = dvm_impl_rgamma_fit_T(t);
  const T above = rising ? product : 1;
  const T beside = rising ? 1 : product;
  const T below = dvm_fma_rn_T(dvm_mul_rn_T(beside, t), slope, beside);
  const T inverse = dvm_impl_rough_rcp_T(below);
  const T quotient = dvm_mul_rn_T(above, inverse);
  return dvm_fma_rn_T(dvm_fma_rn_T(-quotient, below, above), inverse, quotient);
}
