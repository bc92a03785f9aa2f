/* One polynomial. */
T FN(T x, dvm_bool cosine, T rest, dvm_u32 sign) {
  const T z = rest * rest;
  const T sine = dvm_fma_rn_T(z * dvm_impl_small_sine_fit_T(z), rest, rest);
  return dvm_impl_flip_T(sine, cosine ? sign : sign ^ dvm_impl_top_T(x));
}
