/* The hyperbolic functions and their inverses. */

/* With |x| = n log(2) + r, the addition theorem on polynomials for cosh(r) and sinh(r).
 * Worst errors found, in ulp of float and of double: sinh 0.95 and 0.79; cosh 0.88 and 0.71. */
T FN_sinh_or_cosh(T x) {
  const T a = dvm_impl_fabs_T(x);
  /* Further out 2^-n may not be a float, and e^-a is far below the last place. */
  if (DVM_RARELY(!dvm_impl_below_T(a, DVM_PER_TYPE(T, 80, 700)))) {
    const T distant = dvm_impl_exp_far_T(a, -1);
    return F_sign < 0 ? dvm_impl_with_sign_T(distant, x) : distant;
  }
  const T rounded = dvm_fma_rn_T(a, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T exact = dvm_fma_rn_T(n, -dvm_impl_ln2_T, a);
  const T rest = dvm_mul_rn_T(n, -dvm_impl_ln2_lo_T);
  const T r = dvm_add_rn_T(exact, rest);
  const T z = dvm_mul_rn_T(r, r);

  /* The function and its derivative at n log(2). */
  const dvm_u32 step = (dvm_u32)DVM_BIT_CAST(T_bits, rounded) << (31 - T_exponent_bits);
  const T rising = dvm_impl_from_top_T(dvm_impl_top_T((T)0.5f) + step);
  const T falling = dvm_impl_from_top_T(dvm_impl_top_T((T)(F_sign * 0.5f)) - step);
  const dvm_impl_wide_T value = dvm_impl_quick_sum_T(rising, falling);
  const T slope = dvm_sub_rn_T(rising, falling);

  const T odd = dvm_mul_rn_T(dvm_mul_rn_T(slope, r), dvm_impl_sinh_fit_T(z));
  const T curve = dvm_fma_rn_T(value.hi, dvm_impl_cosh_fit_T(z), odd);
  const T minor = dvm_fma_rn_T(slope, rest, dvm_fma_rn_T(-value.lo, r, value.lo));
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(slope, exact, value.hi);
  const T y = dvm_add_rn_T(head.hi, dvm_fma_rn_T(curve, z, dvm_add_rn_T(head.lo, minor)));
  return F_sign < 0 ? dvm_impl_with_sign_T(y, x) : y;
}

/* A polynomial near 0, and 1 - 2 / (e^2x + 1) elsewhere. A warp would run both anyway.
 * Worst error found: 0.93 ulp in float, 0.88 in double. */
T FN_tanh(T x) {
  const T a = dvm_impl_fabs_T(x), z = dvm_mul_rn_T(a, a);
  const T near_zero = dvm_fma_rn_T(dvm_mul_rn_T(z, dvm_impl_tanh_fit_T(z)), a, a);

  /* Beyond 20 the result rounds to 1. */
  const T twice = dvm_impl_below_T(x, 20) ? dvm_add_rn_T(a, a) : 40;
  const T rounded = dvm_fma_rn_T(twice, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T r = dvm_fma_rn_T(n, -dvm_impl_ln2_lo_T, dvm_fma_rn_T(n, -dvm_impl_ln2_T, twice));
  const T power = dvm_impl_power_of_two_T((dvm_i32)DVM_BIT_CAST(T_bits, rounded));
  const T slope = dvm_fma_rn_T(dvm_impl_exp_fit_T(r), r, 1);
  const T divisor = dvm_fma_rn_T(dvm_mul_rn_T(power, r), slope, dvm_add_rn_T(power, 1));
  const T near_one = dvm_fma_rn_T(dvm_impl_reciprocal_T(divisor), -2, 1);

  /* From here on the divisor is at least 8, which damps its errors enough. */
  return dvm_impl_with_sign_T(dvm_impl_choose_T(a >= (T)0x1.f4p-1f, near_one, near_zero), x);
}

/* log(|x| + sqrt(x^2 + 1)), with the argument in two words.
 * Worst error found: 0.73 ulp in float, 0.65 in double. */
T FN_asinh(T x) {
  const T a = dvm_impl_fabs_T(x);
  /* Below, x^3 / 6 is under half a place of x. Above, 1 is lost beside x^2. */
  if (DVM_RARELY(!dvm_impl_within_T(a, DVM_PER_TYPE(T, 0x1p-12f, 0x1p-26), (T)0x1p32f))) {
    return a < 1 ? x : dvm_impl_with_sign_T(dvm_impl_log_far_T(a, 1), x);
  }
  const dvm_impl_wide_T square = dvm_impl_quick_fma_T(a, a, 1);
  const T root = dvm_impl_root_T(square.hi);
  const T rest = dvm_add_rn_T(dvm_fma_rn_T(-root, root, square.hi), square.lo);
  const dvm_impl_wide_T sum = dvm_impl_quick_sum_T(root, a);
  const T lo = dvm_fma_rn_T(rest, dvm_impl_reciprocal_T(dvm_add_rn_T(root, root)), sum.lo);
  return dvm_impl_with_sign_T(dvm_impl_log_of_sum_T(sum.hi, lo), x);
}

/* log(x + sqrt(x^2 - 1)), with the argument in two words.
 * Worst error found: 0.71 ulp in float, 0.62 in double. */
T FN_acosh(T x) {
  /* From 2^32 on, 1 is lost beside x^2. */
  if (DVM_RARELY(!(x > 1 && x < (T)0x1p32f))) {
    return x > 1 ? dvm_impl_log_far_T(x, 1) : x == 1 ? 0 : dvm_impl_nan_T();
  }
  const dvm_impl_wide_T square = dvm_impl_product_T(x, x);
  const T root = dvm_impl_root_T(dvm_fma_rn_T(x, x, -1));
  const T rest = dvm_add_rn_T(dvm_fma_rn_T(-root, root, dvm_sub_rn_T(square.hi, 1)), square.lo);
  const dvm_impl_wide_T sum = dvm_impl_quick_sum_T(x, root);
  const T lo = dvm_fma_rn_T(rest, dvm_impl_reciprocal_T(dvm_add_rn_T(root, root)), sum.lo);
  return dvm_impl_log_of_sum_T(sum.hi, lo);
}

/* log((1 + |x|) / (1 - |x|)) / 2, with the quotient in two words.
 * Worst error found: 0.71 ulp in float, 0.66 in double. */
T FN_atanh(T x) {
  const T a = dvm_impl_fabs_T(x);
  /* Below, x^3 / 3 is under half a place of x. */
  if (DVM_RARELY(!dvm_impl_within_T(a, DVM_PER_TYPE(T, 0x1p-12f, 0x1p-27), 1))) {
    const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
    return a < 1 ? x : a == 1 ? dvm_impl_with_sign_T(infinity, x) : dvm_impl_nan_T();
  }
  const dvm_impl_wide_T above = dvm_impl_quick_sum_T(1, a), below = dvm_impl_quick_sum_T(1, -a);
  const dvm_impl_wide_T ratio = dvm_impl_quotient_T(above.hi, above.lo, below.hi, below.lo);
  return dvm_mul_rn_T(dvm_impl_log_of_sum_T(ratio.hi, ratio.lo), dvm_impl_with_sign_T((T)0.5f, x));
}
