/* The cube roots and the hypotenuse, each by one step from a guess, with an exact residual. */

/* The hardware's log2 and exp2. */
T FN_rough_cbrt_ptx(T x) {
  DVM_PURE
  __asm__("lg2.approx.ftz.f32 %0, %0;" : "+f"(x));
  x = dvm_mul_rn_T(x, dvm_impl_third_T);
  DVM_PURE
  __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

/* The residual, over the derivative. */
dvm_impl_cr_estimate FN_cbrt(T x) {
  const T a = dvm_impl_fabs_T(x), root = dvm_impl_cr_rough_cbrt(a);
  const dvm_impl_wide_T square = dvm_impl_product_T(root, root);
  const T rest = dvm_fma_rn_T(-square.lo, root, dvm_fma_rn_T(-square.hi, root, a));
  const T step = dvm_mul_rn_T(rest, dvm_impl_rough_rcp_T(dvm_mul_rn_T(square.hi, 3)));
  return dvm_impl_cr_relative(
      root, step, dvm_impl_top_T(x), dvm_impl_within_T(a, 0x1p-80f, 0x1p120f));
}

/* With e = 1 - x y^3, the series of y (1 - e)^(-1/3). */
dvm_impl_cr_estimate FN_rcbrt(T x) {
  const T a = dvm_impl_fabs_T(x), y = dvm_impl_rough_rcp_T(dvm_impl_cr_rough_cbrt(a));
  const dvm_impl_wide_T square = dvm_impl_product_T(y, y), rest = dvm_impl_product_T(a, y);
  const T head = dvm_fma_rn_T(-rest.hi, square.hi, 1);
  const T e = dvm_fma_rn_T(-rest.lo, square.hi, dvm_fma_rn_T(-rest.hi, square.lo, head));
  const T step = dvm_mul_rn_T(dvm_mul_rn_T(y, e), dvm_fma_rn_T(e, 2.0f / 9, dvm_impl_third_T));
  return dvm_impl_cr_relative(y, step, dvm_impl_top_T(x), dvm_impl_within_T(a, 0x1p-80f, 0x1p120f));
}

/* The root of the sum of squares in two words. */
dvm_impl_cr_estimate FN_hypot(T x, T y) {
  const dvm_impl_wide_T a = dvm_impl_product_T(x, x), b = dvm_impl_product_T(y, y);
  const dvm_impl_wide_T sum = dvm_impl_cr_sum_T(a.hi, b.hi);
  const dvm_impl_wide_T root =
      dvm_impl_cr_root(sum.hi, sum.hi, dvm_add_rn_T(sum.lo, dvm_add_rn_T(a.lo, b.lo)));
  return dvm_impl_cr_relative(root.hi, root.lo, 0, dvm_impl_within_T(sum.hi, 0x1p-76f, 0x1p120f));
}
