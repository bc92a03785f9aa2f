/* A struct. */
dvm_impl_wide_T FN(T hi, T lo) {
  const dvm_impl_wide_T both = {hi, lo};
  return both;
}
