/* The hardware's operation, kept from being fused or rewritten. */
T FN(T a, T b) {
  return dvm_impl_opaque_T(dvm_impl_bare_OP_T(dvm_impl_opaque_T(a), dvm_impl_opaque_T(b)));
}
