/* Takes off a multiple of pi, less pi / 2 for a cosine, with pi in two parts. */
T FN(T x, dvm_bool cosine, DVM_GENERIC dvm_u32 *sign) {
  const T a = dvm_impl_fabs_T(x);
  const T per_pi = dvm_impl_two_over_pi_T / 2;
  const T rounded = cosine ? dvm_add_rn_T(dvm_fma_rn_T(a, per_pi, 0.5F), dvm_impl_rounder_T)
                           : dvm_fma_rn_T(a, per_pi, dvm_impl_rounder_T);
  const T whole = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T n = cosine ? whole - 0.5F : whole;
  *sign = DVM_BIT_CAST(dvm_u32, rounded) << 31;
  return dvm_fma_rn_T(n, -dvm_impl_pi_lo_T, dvm_fma_rn_T(n, -dvm_impl_pi_T, a));
}
