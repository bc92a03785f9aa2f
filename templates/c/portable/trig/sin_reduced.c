/* Both polynomials, which costs less than choosing their coefficients, and serves sincos once. */
T FN(T r, T r_lo, dvm_i32 quadrant) {
  const T z = dvm_mul_rn_T(r, r), cube = dvm_mul_rn_T(z, r);
  const T sine = dvm_add_rn_T(r, dvm_fma_rn_T(cube, dvm_impl_sin_fit_T(z), r_lo));
  const T slope = dvm_fma_rn_T(r, (T)-0.5f, dvm_fma_rn_T(cube, dvm_impl_cos_fit_T(z), -r_lo));
  const T cosine = dvm_fma_rn_T(r, slope, 1);
  return dvm_impl_flip_T(dvm_impl_choose_T(quadrant & 1, cosine, sine), (dvm_u32)quadrant << 30);
}
