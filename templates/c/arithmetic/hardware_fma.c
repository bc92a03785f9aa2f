/* The hardware's operation, kept from being rewritten. */
T FN(T a, T b, T c) {
  return dvm_impl_opaque_T(
      dvm_impl_bare_fma_T(dvm_impl_opaque_T(a), dvm_impl_opaque_T(b), dvm_impl_opaque_T(c)));
}
