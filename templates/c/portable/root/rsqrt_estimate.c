/* Two roundings. */
T FN(T x) {
  return dvm_rcp_rn_T(dvm_sqrt_rn_T(x));
}
