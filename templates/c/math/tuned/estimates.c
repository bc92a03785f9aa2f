/* Quotients and roots from the hardware's estimates, with no test of the range. */

/* A step of the third order. */
T FN_rcp(T x) {
  const T seed = dvm_impl_seed_rcp_T(x), error = dvm_impl_mad_T(-x, seed, 1);
  return dvm_impl_mad_T(seed, dvm_impl_mad_T(error, error, error), seed);
}

/* A product with the reciprocal. */
T FN_quotient_f32(T a, T b) {
  return a * dvm_impl_seed_rcp_T(b);
}

/* The reciprocal's step, applied to the quotient. */
T FN_quotient_f64(T a, T b) {
  const T seed = dvm_impl_seed_rcp_T(b), error = dvm_impl_mad_T(-b, seed, 1), rough = a * seed;
  return dvm_impl_mad_T(rough, dvm_impl_mad_T(error, error, error), rough);
}

/* A rough quotient, and another for its remainder. */
T FN_close_quotient(T a, T b) {
  T inverse = dvm_impl_seed_rcp_T(b);
  if (T_width == 64) {
    inverse = dvm_impl_mad_T(inverse, dvm_impl_mad_T(-b, inverse, 1), inverse);
  }
  const T rough = a * inverse;
  return dvm_impl_mad_T(dvm_impl_mad_T(-rough, b, a), inverse, rough);
}

/* The residual is taken from a and the shift apart, so the rounding of their sum does not show. */
dvm_impl_wide_T FN_shifted_rcp(T a, T shift, T centre) {
  const T seed = dvm_impl_seed_rcp_T(dvm_add_rn_T(a, shift));
  T error = dvm_impl_mad_T(-a, seed, dvm_impl_mad_T(-shift, seed, 1));
  if (T_width == 64) {
    error = dvm_impl_mad_T(error, error, error);
  }
  return dvm_impl_widen_T(
      dvm_impl_mad_T(seed, error, seed), dvm_impl_mad_T(seed, error, seed - centre));
}

/* The series of (1 - error)^(-1/2), of which a float needs only the first term. */
T FN_mend_root(T rough, T error) {
  const T factor = T_width == 64 ? dvm_impl_mad_T(error, (T)0.375f, (T)0.5f) : (T)0.5f;
  return dvm_impl_mad_T(rough, error * factor, rough);
}

/* A step of the third order. */
T FN_rsqrt(T x) {
  const T seed = dvm_impl_seed_rsqrt_T(x);
  return dvm_impl_mend_root_T(seed, dvm_impl_mad_T(-x, seed * seed, 1));
}

/* The same step, applied to the root. The least exponent keeps the seed finite for 0. */
T FN_sqrt(T x) {
  const dvm_u32 top = dvm_max_u32(dvm_impl_top_T(x), dvm_impl_top_T(0x1p-1022));
  const T seed = dvm_impl_seed_rsqrt_T(dvm_impl_from_top_T(top)), rough = x * seed;
  return dvm_impl_mend_root_T(rough, dvm_impl_mad_T(-rough, seed, 1));
}

/* Newton's method on the root itself. */
T FN_close_sqrt(T x) {
  const T seed = dvm_impl_seed_rsqrt_T(x), slope = seed * (T)0.5f;
  T root = x * seed;
  if (T_width == 64) {
    root = dvm_impl_mad_T(root, dvm_impl_mad_T(-root, slope, (T)0.5f), root);
  }
  return dvm_impl_mad_T(dvm_impl_mad_T(-root, root, x), slope, root);
}

/* A minimum of the bits. */
T FN_not_above(T x, T limit) {
  const dvm_i32 top = dvm_min_i32((dvm_i32)dvm_impl_top_T(x), (dvm_i32)dvm_impl_top_T(limit));
  return dvm_impl_from_top_T((dvm_u32)top);
}

/* Doubling the leading bits drops the sign. */
dvm_i32 FN_has_size(T x, T least, T limit) {
  const dvm_u32 start = dvm_impl_top_T(least) * 2;
  return (dvm_impl_top_T(x) * 2) - start < (dvm_impl_top_T(limit) * 2) - start;
}

/* Keeps the leading word. */
T FN_shorten(T x) {
  return dvm_impl_from_top_T(dvm_impl_top_T(x));
}

/* The portable function's two results, as one value. */
dvm_impl_wide_T FN_distant_both(T x) {
  dvm_impl_wide_T both;
  dvm_portable_F_T(x, (DVM_GENERIC T *)&both.hi, (DVM_GENERIC T *)&both.lo);
  return both;
}
