/* Compares the bits. */
dvm_i32 FN(T x, dvm_i32 if_nan, dvm_i32 if_infinite, dvm_i32 if_normal, dvm_i32 if_subnormal,
    dvm_i32 if_zero) {
  dvm_i32 found = dvm_impl_magnitude_T(x) ? if_subnormal : if_zero;
  found = dvm_isnormal_T(x) ? if_normal : found;
  found = dvm_isinf_T(x) ? if_infinite : found;
  return dvm_isnan_T(x) ? if_nan : found;
}
