/* Tests of a float's class, and quiet comparisons. */

/* Compares the bits. */
dvm_bool FN_isfinite(T x) {
  return dvm_impl_magnitude_T(x) < dvm_impl_infinity_T();
}

/* Compares the bits. */
dvm_bool FN_isinf(T x) {
  return dvm_impl_magnitude_T(x) == dvm_impl_infinity_T();
}

/* Compares the bits. */
dvm_bool FN_isnormal(T x) {
  return dvm_isfinite_T(x) && dvm_impl_magnitude_T(x) >> T_fraction_bits != 0;
}

/* Compares the bits. */
dvm_i32 FN_fpclassify(T x, dvm_i32 if_nan, dvm_i32 if_infinite, dvm_i32 if_normal,
    dvm_i32 if_subnormal, dvm_i32 if_zero) {
  dvm_i32 found = dvm_impl_magnitude_T(x) ? if_subnormal : if_zero;
  found = dvm_isnormal_T(x) ? if_normal : found;
  found = dvm_isinf_T(x) ? if_infinite : found;
  return dvm_isnan_T(x) ? if_nan : found;
}

/* Compares the bits. */
dvm_bool FN_isunordered(T x, T y) {
  return dvm_isnan_T(x) || dvm_isnan_T(y);
}

/* Two comparisons. */
dvm_bool FN_islessgreater(T x, T y) {
  return x < y || x > y;
}
