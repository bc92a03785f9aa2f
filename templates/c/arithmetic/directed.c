/* Directed rounding, from the nearest result and the sign of its error. */

/* Adds to the bits. */
T FN_step(T x, dvm_i32 places) {
  const T_bits bits = DVM_BIT_CAST(T_bits, x) + (T_bits)places;
  return DVM_BIT_CAST(T, bits);
}

/* One fused multiply-add, of which only the sign is used. */
T FN_redirect(T nearest, T a, T b, T c, dvm_rounding mode) {
  const int outward = DVM_IS(mode, dvm_impl_sign_T(nearest) ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const T residual = dvm_fma_rn_T(outward ? -a : a, b, outward ? -c : c);
  /* An exact zero is +0, and a negative residual that underflows is -0. */
  const int wrong = dvm_impl_sign_T(residual) & !dvm_impl_is_nan_T(residual);
  return dvm_impl_step_T(nearest, outward ? wrong : -wrong);
}

/* The nearest sum, moved one place if taking a term back shows it to be on the wrong side. */
T FN_sum(T a, T b, dvm_rounding mode) {
  const T sum = dvm_add_rn_T(a, b);
  if (DVM_IS(mode, DVM_ROUNDING_RD) && sum == 0) {
    return dvm_impl_signed_T(dvm_impl_sign_T(a) | dvm_impl_sign_T(b), 0);
  }
  /* One difference is exact, and rounding cannot put the other on the wrong side. */
  const T without_a = dvm_sub_rn_T(sum, a);
  const T without_b = dvm_sub_rn_T(sum, b);
  const int up = DVM_IS(mode, DVM_ROUNDING_RZ) ? sum < 0 : DVM_IS(mode, DVM_ROUNDING_RU);
  const int wrong = up ? (without_a < b) | (without_b < a) : (without_a > b) | (without_b > a);
  return dvm_impl_step_T(sum, up != dvm_impl_sign_T(sum) ? wrong : -wrong);
}

/* The nearest sum, moved one place if that is on the wrong side. */
T FN_add(T a, T b) {
  return dvm_impl_sum_T(a, b * OP_factor, M_constant);
}

/* The nearest product, moved one place if its residual says so. */
T FN_mul(T a, T b) {
  const T product = dvm_mul_rn_T(a, b);
  return dvm_impl_redirect_T(
      product, dvm_impl_abs_T(a), dvm_impl_abs_T(b), -dvm_impl_abs_T(product), M_constant);
}

/* The nearest quotient, moved one place if its residual says so. */
T FN_div(T a, T b) {
  const T quotient = dvm_div_rn_T(a, b);
  return dvm_impl_redirect_T(
      quotient, -dvm_impl_abs_T(quotient), dvm_impl_abs_T(b), dvm_impl_abs_T(a), M_constant);
}

/* The nearest root, moved one place if its residual says so. */
T FN_sqrt(T x) {
  const T root = dvm_sqrt_rn_T(x);
  return dvm_impl_redirect_T(root, -root, root, dvm_impl_abs_T(x), M_constant);
}
