/* Rounds as a float, then converts. */
I FN(T x) {
  return dvm_T_to_I_rz(dvm_ROUND_T(x));
}
