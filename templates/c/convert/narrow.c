/* Integer arithmetic, with one rounding. */
T FN(W x) {
  if (dvm_impl_magnitude_W(x) >= dvm_impl_infinity_W()) {
    return dvm_impl_is_nan_W(x) ? dvm_impl_nan_T()
                                : dvm_impl_signed_T(dvm_impl_sign_W(x), dvm_impl_infinity_T());
  }
  return dvm_impl_pack_T(
      dvm_impl_sign_W(x), dvm_impl_significand_W(x), dvm_impl_exponent_W(x), MODE);
}
