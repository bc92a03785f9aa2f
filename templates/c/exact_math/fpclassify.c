/* Compares the bits. */
dvm_i32 FN(T x, dvm_i32 if_nan, dvm_i32 if_infinite, dvm_i32 if_normal, dvm_i32 if_subnormal,
    dvm_i32 if_zero) {
  if (!dvm_isfinite_T(x)) {
    return dvm_isnan_T(x) ? if_nan : if_infinite;
  }
  return dvm_isnormal_T(x) ? if_normal : dvm_impl_magnitude_T(x) ? if_subnormal : if_zero;
}
