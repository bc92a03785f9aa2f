/* Through double, whose error is too small to change any float's result. */
dvm_f32 FN(dvm_f32 x) {
  return (dvm_f32)dvm_rcp_rn_f64(dvm_sqrt_rn_f64((dvm_f64)x));
}
