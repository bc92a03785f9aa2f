/* A polynomial in t = lesser / greater, or from 1/2 on in (lesser - greater) / (lesser + greater),
 * which is an octant back. The numerator is exact, and t has two words. */
T FN(T lesser, T greater, T octants) {
  const T turn = dvm_impl_choose_T(dvm_add_rn_T(lesser, lesser) > greater, 1, 0);
  const T above = dvm_fma_rn_T(-turn, greater, lesser);
  const dvm_impl_wide_T below = dvm_impl_quick_fma_T(turn, lesser, greater);
  const T reciprocal = dvm_impl_reciprocal_T(below.hi);
  const T t = dvm_mul_rn_T(above, reciprocal), z = dvm_mul_rn_T(t, t);
  const T t_lo =
      dvm_mul_rn_T(dvm_fma_rn_T(-t, below.lo, dvm_fma_rn_T(-t, below.hi, above)), reciprocal);
  const T tail = dvm_fma_rn_T(z, dvm_fma_rn_T(t, dvm_impl_atan_fit_T(z), -t_lo), t_lo);
  return dvm_impl_add_octants_T(dvm_add_rn_T(octants, turn), t, tail);
}
