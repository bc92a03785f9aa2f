/* Negates the bits, which are nearly a logarithm. The offset centres the error. */
T FN(T root) {
  return dvm_impl_from_top_T(DVM_PER_TYPE(T, 0x7e740000U, 0x7fce8000U) - dvm_impl_top_T(root));
}
