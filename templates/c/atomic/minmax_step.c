/* One integer atomic on the bit pattern.
 *
 * Against a positive value, floats are ordered as signed integers are; against a negative one, as
 * unsigned integers backwards. The NaNs lie beyond the infinities, so those of one sign lose, as
 * they should, and those of the other sign win. A given NaN gets the losing sign.
 */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const U losing_nan = ~((U)M_sign << (T_width - 1));
  const U bits = dvm_impl_is_nan_T(value) ? losing_nan : DVM_BIT_CAST(U, value);
  if ((S)bits < 0) {
    return dvm_U_as_T(dvm_atomic_OPPOSITE_explicit_U((DVM_GENERIC U *)address, bits, order, scope));
  }
  return dvm_S_as_T(dvm_atomic_M_explicit_S((DVM_GENERIC S *)address, (S)bits, order, scope));
}
