/* Adds the negative. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const T_bits negated = DVM_BIT_CAST(T_bits, value) ^ (T_bits)1 << (T_width - 1);
  return dvm_atomic_add_explicit_T(address, DVM_BIT_CAST(T, negated), order, scope);
}
