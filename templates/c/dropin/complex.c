/* ocml's complex functions, with the special values of C's Annex G. x is the real part. */

/* A fused multiply-add gives back what rounding one product lost. */
T FN_products(T a, T b, T c, T d) {
  const T rounded = dvm_mul_rn_T(c, d);
  return dvm_add_rn_T(dvm_fma_rn_T(a, b, rounded), dvm_fma_rn_T(c, d, -rounded));
}

/* A zero outweighs an infinity and a NaN, and an infinity outweighs a NaN. */
T FN_times(T a, T b) {
  const T product = dvm_mul_rn_T(a, b);
  if (!dvm_isnan_T(product)) {
    return product;
  }
  if (a == 0 || b == 0) {
    return dvm_mul_rn_T(dvm_copysign_T(0, a), dvm_copysign_T(1, b));
  }
  return dvm_isinf_T(a) ? a : product;
}

/* Where e^x alone overflows, a small sine or cosine may bring it back, so it comes in four parts.
 */
C FN_power(T scale, T x, T y) {
  T sine, cosine;
  dvm_portable_sincos_T(y, &sine, &cosine);
  const dvm_bool is_huge = x > K_largest_power;
  const T part = dvm_portable_exp_T(is_huge ? dvm_mul_rn_T(x, (T)0.25) : x);
  const T first = dvm_mul_rn_T(part, scale);
  C result = {dvm_impl_times_T(first, cosine), dvm_impl_times_T(first, sine)};
  for (int i = 0; i < 3 && is_huge; i++) {
    result = (C){dvm_impl_times_T(part, result.x), dvm_impl_times_T(part, result.y)};
  }
  return result;
}

/* e^x, turned by y. Only an infinite x outweighs a y that is no number. */
C FN_exp(C z) {
  const T lost = dvm_isinf_T(z.x) ? 0 : dvm_sub_rn_T(z.y, z.y);
  C result = dvm_impl_complex_power_T(1, z.x, z.y);
  if (dvm_isnan_T(lost) || (z.x > 0 && !dvm_isfinite_T(z.y))) {
    result = (C){dvm_isnan_T(lost) ? lost : z.x, dvm_impl_nan_T()};
  }
  return result;
}

/* sinh x and cosh x, turned by y. Far from 0 both are half of e^|x|. */
C FN_hyperbolic(C z) {
  const T a = dvm_fabs_T(z.x);
  C result = dvm_impl_complex_power_T((T)0.5, a, z.y);
  if (!(a > K_largest_power)) {
    T sine, cosine;
    dvm_portable_sincos_T(z.y, &sine, &cosine);
    result.x = dvm_impl_times_T(dvm_portable_F_T(a), cosine);
    result.y = dvm_impl_times_T(F_is_odd ? dvm_portable_cosh_T(a) : dvm_portable_sinh_T(a), sine);
  } else if (!dvm_isfinite_T(z.y)) {
    result = (C){dvm_isinf_T(a) ? a : dvm_impl_nan_T(), dvm_impl_nan_T()};
  }
  const T sign = dvm_copysign_T(1, z.x);
  return F_is_odd ? (C){dvm_mul_rn_T(sign, result.x), result.y}
                  : (C){result.x, dvm_mul_rn_T(sign, result.y)};
}

/* Over sinh^2 x + cos^2 y, in which nothing cancels. */
C FN_tanh(C z) {
  const T a = dvm_fabs_T(z.x);
  T sine, cosine;
  dvm_portable_sincos_T(z.y, &sine, &cosine);
  const T both = dvm_mul_rn_T(sine, cosine);
  if (z.y == 0 || (a == 0 && dvm_isnan_T(both))) {
    return (C){dvm_portable_tanh_T(z.x), both};
  }
  if (a > T_fraction_bits && (dvm_isinf_T(a) || !dvm_isnan_T(both))) {
    const T small = dvm_mul_rn_T(2, dvm_portable_exp_T(-a));
    return (C){dvm_copysign_T(1, z.x), dvm_mul_rn_T(dvm_impl_times_T(small, both), small)};
  }
  const T odd = dvm_portable_sinh_T(z.x);
  const T below = dvm_impl_products_T(odd, odd, cosine, cosine);
  const T above = dvm_mul_rn_T(odd, dvm_portable_cosh_T(a));
  return (C){dvm_div_rn_T(above, below), dvm_div_rn_T(both, below)};
}

/* The larger part is the root of a sum, and the other follows from it. */
C FN_sqrt(C z) {
  const T a = dvm_fabs_T(z.x), b = dvm_fabs_T(z.y), most = dvm_max_T(a, b);
  if (dvm_isinf_T(b) || (a == 0 && b == 0)) {
    return (C){b, z.y};
  }
  const dvm_i32 half_shift = most > 4 ? -1 : T_fraction_bits;
  const T x = dvm_ldexp_T(a, 2 * half_shift), y = dvm_ldexp_T(b, 2 * half_shift);
  const T mean = dvm_mul_rn_T(dvm_add_rn_T(x, dvm_portable_hypot_T(x, y)), (T)0.5);
  const T large = dvm_ldexp_T(dvm_sqrt_rn_T(mean), -half_shift);
  const T small = dvm_div_rn_T(b, dvm_add_rn_T(large, large));
  return z.x < 0 ? (C){small, dvm_copysign_T(large, z.y)} : (C){large, dvm_copysign_T(small, z.y)};
}

/* Near the unit circle, log1p of x^2 + y^2 - 1, whose terms are kept in two words each. */
T FN_log_of_size(C z) {
  const T a = dvm_max_T(dvm_fabs_T(z.x), dvm_fabs_T(z.y));
  const T b = dvm_min_T(dvm_fabs_T(z.x), dvm_fabs_T(z.y));
  const T size = dvm_portable_hypot_T(z.x, z.y);
  if (size > (T)0.5 && size < 2) {
    const T aa = dvm_mul_rn_T(a, a), bb = dvm_mul_rn_T(b, b), share = bb < (T)0.25 ? 0 : (T)0.5;
    const T high = dvm_add_rn_T(dvm_sub_rn_T(aa, 1 - share), dvm_sub_rn_T(bb, share));
    const T most = dvm_add_rn_T(high, dvm_fma_rn_T(a, a, -aa));
    return dvm_mul_rn_T(dvm_portable_log1p_T(dvm_add_rn_T(most, dvm_fma_rn_T(b, b, -bb))), (T)0.5);
  }
  const dvm_i32 shift = dvm_isnormal_T(size) ? 0 : size < 1 ? T_fraction_bits + 1 : -1;
  const T scaled = dvm_portable_hypot_T(dvm_ldexp_T(z.x, shift), dvm_ldexp_T(z.y, shift));
  return dvm_fma_rn_T((T)-shift, dvm_portable_log_T(2), dvm_portable_log_T(scaled));
}

/* The size's logarithm, and the angle. */
C FN_log(C z) {
  return (C){dvm_impl_log_of_size_T(z), dvm_portable_atan2_T(z.y, z.x)};
}

/* From the roots of 1 - z and 1 + z, whose products do not cancel. Far from 0, from log(2 z). */
C FN_arc(C z) {
  const T b = dvm_fabs_T(z.y);
  T angle, size;
  if (dvm_max_T(dvm_fabs_T(z.x), b) > K_huge) {
    angle = F_is_odd ? dvm_portable_atan2_T(z.x, b) : dvm_portable_atan2_T(b, z.x);
    size = dvm_add_rn_T(dvm_impl_log_of_size_T(z), dvm_portable_log_T(2));
  } else {
    const C less = dvm_ocml_csqrt_T((C){dvm_sub_rn_T(1, z.x), b});
    const C more = dvm_ocml_csqrt_T((C){dvm_add_rn_T(1, z.x), b});
    angle = F_is_odd
        ? dvm_portable_atan2_T(z.x, dvm_impl_products_T(less.x, more.x, less.y, more.y))
        : dvm_mul_rn_T(2, dvm_portable_atan2_T(less.x, more.x));
    size = dvm_portable_asinh_T(dvm_impl_products_T(less.x, more.y, less.y, more.x));
  }
  if (z.x == 0) {
    angle = F_is_odd ? z.x : dvm_portable_acos_T(0);
  }
  return (C){angle, dvm_copysign_T(size, F_is_odd ? z.y : -z.y)};
}

/* The arc cosine, turned a quarter so that the real part is not negative. */
C FN_acosh(C z) {
  const C arc = dvm_ocml_cacos_T(z);
  return (C){dvm_fabs_T(arc.y), dvm_isnan_T(z.y) ? arc.x : dvm_copysign_T(arc.x, z.y)};
}

/* Half of log((1 + z) / (1 - z)). Far from 0 its real part is that of 1 / z. */
C FN_atanh(C z) {
  const T a = dvm_fabs_T(z.x), b = dvm_fabs_T(z.y), rest = dvm_sub_rn_T(1, a);
  T size, angle;
  if (dvm_max_T(a, b) > (T)K_huge * K_huge) {
    const T halved = dvm_portable_hypot_T(dvm_mul_rn_T(a, (T)0.5), dvm_mul_rn_T(b, (T)0.5));
    const T cosine = dvm_isinf_T(halved) ? 0 : dvm_div_rn_T(dvm_mul_rn_T(a, (T)0.25), halved);
    size = dvm_div_rn_T(cosine, halved);
    angle = dvm_isnan_T(b) || dvm_isnan_T(halved) ? dvm_impl_nan_T() : dvm_portable_acos_T(0);
  } else {
    const T quotient = dvm_div_rn_T(dvm_mul_rn_T(4, a), dvm_impl_products_T(rest, rest, b, b));
    size = a == 1 && dvm_mul_rn_T(b, K_huge) < 1
        ? dvm_mul_rn_T(dvm_sub_rn_T(dvm_portable_log_T(2), dvm_portable_log_T(b)), (T)0.5)
        : dvm_mul_rn_T(dvm_portable_log1p_T(quotient), (T)0.25);
    const T across = dvm_impl_products_T(rest, dvm_add_rn_T(1, a), -b, b);
    angle = dvm_mul_rn_T(dvm_portable_atan2_T(dvm_add_rn_T(b, b), across), (T)0.5);
  }
  return (C){dvm_copysign_T(a == 0 ? 0 : size, z.x), dvm_copysign_T(angle, z.y)};
}

/* An odd function's twin, mirrored in the diagonal. */
C FN_mirrored(C z) {
  const C twin = dvm_ocml_TWIN_T((C){z.y, z.x});
  return (C){twin.y, twin.x};
}

/* cosh(i z). */
C FN_cos(C z) {
  return dvm_ocml_ccosh_T((C){-z.y, z.x});
}

/* hypot. */
T FN_abs(C z) {
  return dvm_portable_hypot_T(z.x, z.y);
}

/* An infinity or a zero becomes a direction, with an exponent that no other can outweigh. */
C FN_near_one(C z, DVM_GENERIC dvm_i32 *exponent) {
  enum { BEYOND = 1 << 16 };
  const T most = dvm_max_T(dvm_fabs_T(z.x), dvm_fabs_T(z.y));
  if (dvm_isinf_T(most)) {
    *exponent = BEYOND;
    return (C){dvm_copysign_T(dvm_isinf_T(z.x) ? 1 : 0, z.x),
        dvm_copysign_T(dvm_isinf_T(z.y) ? 1 : 0, z.y)};
  }
  *exponent = most > 0 ? dvm_ilogb_T(most) : -BEYOND;
  return (C){dvm_ldexp_T(z.x, -*exponent), dvm_ldexp_T(z.y, -*exponent)};
}

/* With both brought near 1, so that nothing on the way overflows. */
C FN_div(C z, C w) {
  enum { BEYOND = 1 << 15 };
  dvm_i32 up, down;
  const C a = dvm_impl_near_one_T(z, (DVM_GENERIC dvm_i32 *)&up);
  C b = dvm_impl_near_one_T(w, (DVM_GENERIC dvm_i32 *)&down);
  if (up == down && (up > BEYOND || up < -BEYOND)) {
    return (C){dvm_impl_nan_T(), dvm_impl_nan_T()};
  }
  b.x = b.x == 0 && b.y == 0 ? dvm_copysign_T(1, b.x) : b.x;
  const T below = dvm_impl_products_T(b.x, b.x, b.y, b.y);
  const T x = dvm_div_rn_T(dvm_impl_products_T(a.x, b.x, a.y, b.y), below);
  const T y = dvm_div_rn_T(dvm_impl_products_T(a.y, b.x, -a.x, b.y), below);
  return (C){dvm_ldexp_T(x, up - down), dvm_ldexp_T(y, up - down)};
}
