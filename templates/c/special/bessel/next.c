/* 2 k / a times the order k, less the order before it. */
dvm_impl_wide_T FN(dvm_u32 k, dvm_impl_wide_T step, dvm_impl_wide_T before, dvm_impl_wide_T at) {
  return dvm_impl_wide_sub_T(dvm_impl_wide_mul_T(dvm_impl_wide_times_T(step, (T)k), at), before);
}
