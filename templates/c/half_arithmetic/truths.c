/* Two selects. */
T FN(dvm_bool low, dvm_bool high) {
  const L zero = dvm_f32_to_L(0);
  const L one = dvm_f32_to_L(1);
  return dvm_make_T(low ? one : zero, high ? one : zero);
}
