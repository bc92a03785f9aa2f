/* Register moves. */
T FN(T_lane x) {
  return dvm_make_T(x, x);
}
