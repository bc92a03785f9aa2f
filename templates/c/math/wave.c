/* Takes off a multiple of pi, and uses one polynomial for the rest. */
T FN(T x) {
  return dvm_impl_wave_T(x, F_is_cosine);
}
