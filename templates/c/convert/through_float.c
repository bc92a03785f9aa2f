/* Through float. Rounding twice in one direction changes nothing. */
T FN(I x) {
  return dvm_f32_to_T_M(dvm_I_to_f32_M(x));
}
