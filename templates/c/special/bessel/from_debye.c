/* Starts the recurrence at n, or else at the last order for which Debye's series holds. */
dvm_f64 FN(dvm_i32 n, dvm_f64 a, dvm_i32 second) {
  /* There the series is in powers of 2^-12, of which four are taken. */
  const dvm_f64 last = dvm_fma_rn_f64(dvm_portable_cbrt_f64(a), -128, a);
  const dvm_i32 start = last < n ? (dvm_i32)last : n, decays = !second && n > a;
  return dvm_impl_bessel_climb_f64(start, n, a, dvm_impl_debye((dvm_u32)start, a, second || decays),
      dvm_impl_debye((dvm_u32)start + 1, a, second || decays), decays);
}
