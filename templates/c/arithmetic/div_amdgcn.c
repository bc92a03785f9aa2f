/* The chip's division steps, spelled out so that no flag can make them approximate. */
T FN(T a, T b) {
  dvm_bool rescale;
  const T below = SCALE(a, b, 0, &rescale);
  const T above = SCALE(a, b, 1, &rescale);
  T inverse = RCP(below);
  for (int step = 0; step < T_width / 32; step++) {
    inverse = dvm_impl_bare_fma_T(dvm_impl_bare_fma_T(-below, inverse, 1), inverse, inverse);
  }
  T quotient = above * inverse;
  if (T_width == 32) {
    quotient = dvm_impl_bare_fma_T(dvm_impl_bare_fma_T(-below, quotient, above), inverse, quotient);
  }
  const T rest = dvm_impl_bare_fma_T(-below, quotient, above);
  return FIXUP(FMAS(rest, inverse, quotient, rescale), b, a);
}
