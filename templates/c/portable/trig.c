/* The sine, the cosine and the tangent, after the reduction of their angle. */

/* Payne and Hanek's method: the digits of a, times the three words of 2 / pi that matter. */
dvm_impl_reduced_T FN_reduce_huge(T x) {
  const T a = dvm_impl_fabs_T(x);
  if (!dvm_impl_is_positive_normal_T(a)) {
    const dvm_impl_reduced_T invalid = {dvm_impl_nan_T(), 0, 0};
    return invalid;
  }
  const T_bits bits = DVM_BIT_CAST(T_bits, a), unit = (T_bits)1 << T_fraction_bits;
  const T_bits digits = (bits & (unit - 1)) | unit;
  /* Earlier bits of 2 / pi add multiples of four quadrants. The count starts a word before them. */
  const dvm_i32 skipped =
      (dvm_i32)(bits >> T_fraction_bits) - DVM_PER_TYPE(T, 150, 1075) - 2 + T_width;
  /* Unsigned, or LLVM tests whether an index wraps to 0 with OpIAddCarry, which PoCL lacks. */
  const dvm_i32 first = (dvm_i32)((dvm_u32)skipped / T_width), shift = skipped & (T_width - 1);
  T_bits high = 0, middle = 0, low = 0, word = 0;
  for (dvm_i32 index = first - 1; index < first + 3; ++index) {
    const T_bits next = dvm_impl_two_over_pi_word_T(index);
    high = middle;
    middle = low;
    low = word << shift | next >> 1 >> (T_width - 1 - shift);
    word = next;
  }

  /* The product, modulo four quadrants, which the top two bits count. */
  const T_bits carried = dvm_mulhi_UNSIGNED(digits, low), second = digits * middle + carried;
  /* Compared in the top bits, where LLVM does not make a plain comparison of it again. */
  const T_bits carry = (T_bits)dvm_impl_is_below(
      (dvm_u64)second << (64 - T_width), (dvm_u64)carried << (64 - T_width));
  const T_bits top = digits * high + dvm_mulhi_UNSIGNED(digits, middle) + carry;
  const T_bits upper = top << 2 | second >> (T_width - 2);
  const T_bits lower = second << 2 | (digits * low) >> (T_width - 2);

  /* The signed fraction, in three pieces that convert exactly. */
  const dvm_i32 piece = 2 * T_width / 3, spare = T_width - piece;
  const T_bits mask = ((T_bits)1 << piece) - 1, following = upper << piece | lower >> spare;
  const T coarse = (T)((T_signed)upper >> spare);
  const T fine = (T)(T_signed)(following >> spare);
  const T finest = (T)(T_signed)(lower >> (2 * T_width - 3 * piece) & mask);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(fine, dvm_impl_power_of_two_T(-2 * piece),
      dvm_mul_rn_T(coarse, dvm_impl_power_of_two_T(-piece)));
  const T tail = dvm_fma_rn_T(finest, dvm_impl_power_of_two_T(-3 * piece), head.lo);

  const dvm_impl_wide_T product = dvm_impl_product_T(head.hi, dvm_impl_half_pi_T);
  const T lo = dvm_fma_rn_T(head.hi, dvm_impl_half_pi_lo_T, product.lo);
  /* The polynomials need a low word within half a place. */
  const dvm_impl_wide_T r =
      dvm_impl_quick_sum_T(product.hi, dvm_fma_rn_T(tail, dvm_impl_half_pi_T, lo));
  const dvm_impl_reduced_T result = {
      r.hi, r.lo, (dvm_i32)((top >> (T_width - 2)) + (upper >> (T_width - 1)))};
  return result;
}

/* Subtracts pi / 2 in three parts, of which the first leaves an exact difference. */
dvm_impl_reduced_T FN_reduce(T x) {
  const T a = dvm_impl_fabs_T(x);
  const T rounded = dvm_fma_rn_T(a, dvm_impl_two_over_pi_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T exact = dvm_fma_rn_T(n, -dvm_impl_half_pi_T, a);
  /* With the product rounded first, exact - hi is exact too, however much cancels. */
  const T hi = dvm_sub_rn_T(exact, dvm_mul_rn_T(n, dvm_impl_half_pi_lo_T));
  const T lo = dvm_fma_rn_T(n, -dvm_impl_half_pi_lo_T, dvm_sub_rn_T(exact, hi));
  const dvm_impl_reduced_T result = {
      hi, dvm_fma_rn_T(n, -dvm_impl_half_pi_lowest_T, lo), (dvm_i32)DVM_BIT_CAST(T_bits, rounded)};
  /* Beyond this the three parts do not suffice beside a multiple of pi / 2. */
  const T limit = DVM_PER_TYPE(T, 0x1p16f, 0x1p40);
  return DVM_RARELY(!dvm_impl_below_T(x, limit)) ? dvm_impl_trig_reduce_huge_T(x) : result;
}

/* Takes off the nearest multiple of 1/2, which is exact, and multiplies by pi in two words. */
dvm_impl_reduced_T FN_reduce_pi(T x) {
  T a = dvm_impl_fabs_T(x);
  /* Below, the low word would be subnormal. Above, the rounder does not reach. */
  if (DVM_RARELY(!dvm_impl_within_T(
          a, DVM_PER_TYPE(T, 0x1p-100f, 0x1p-960), DVM_PER_TYPE(T, 0x1p20f, 0x1p49)))) {
    if (a < 1) {
      const T scaled = dvm_mul_rn_T(a, (T)0x1p64f);
      const T angle = dvm_fma_rn_T(scaled, dvm_impl_pi_T, dvm_mul_rn_T(scaled, dvm_impl_pi_lo_T));
      const dvm_impl_reduced_T tiny = {dvm_mul_rn_T(angle, (T)0x1p-64f), 0, 0};
      return tiny;
    }
    /* Whole turns go first. An infinity becomes a NaN. */
    a = dvm_fma_rn_T(dvm_rint_T(dvm_mul_rn_T(a, (T)0.5f)), -2, a);
  }
  const T rounded = dvm_fma_rn_T(a, 2, dvm_impl_rounder_T);
  const T f = dvm_fma_rn_T(dvm_sub_rn_T(rounded, dvm_impl_rounder_T), (T)-0.5f, a);
  const T hi = dvm_fma_rn_T(f, dvm_impl_pi_T, dvm_mul_rn_T(f, dvm_impl_pi_lo_T));
  const T lo = dvm_fma_rn_T(f, dvm_impl_pi_lo_T, dvm_fma_rn_T(f, dvm_impl_pi_T, -hi));
  const dvm_impl_reduced_T result = {hi, lo, (dvm_i32)DVM_BIT_CAST(T_bits, rounded)};
  return result;
}

/* Both polynomials, which costs less than choosing their coefficients, and serves sincos once. */
T FN_sin_reduced(T r, T r_lo, dvm_i32 quadrant) {
  const T z = dvm_mul_rn_T(r, r), cube = dvm_mul_rn_T(z, r);
  const T sine = dvm_add_rn_T(r, dvm_fma_rn_T(cube, dvm_impl_sin_fit_T(z), r_lo));
  const T slope = dvm_fma_rn_T(r, (T)-0.5f, dvm_fma_rn_T(cube, dvm_impl_cos_fit_T(z), -r_lo));
  const T cosine = dvm_fma_rn_T(r, slope, 1);
  return dvm_impl_flip_T(dvm_impl_choose_T(quadrant & 1, cosine, sine), (dvm_u32)quadrant << 30);
}

/* Takes off a multiple of pi / 2, and uses a polynomial for the sine or the cosine of the rest.
 * Worst error found: 0.87 ulp in float, 0.81 in double. */
T FN_sin(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(x);
  return dvm_impl_flip_T(dvm_impl_sin_reduced_T(r.hi, r.lo, r.n), dvm_impl_top_T(x));
}

/* The sine, one quadrant on.
 * Worst error found: 0.87 ulp in float, 0.85 in double. */
T FN_cos(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(x);
  return dvm_impl_sin_reduced_T(r.hi, r.lo, (r.n & 3) + 1);
}

/* The same bits as the sine and the cosine, from one reduction. */
void FN_sincos(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(x);
  *sine = dvm_impl_flip_T(dvm_impl_sin_reduced_T(r.hi, r.lo, r.n), dvm_impl_top_T(x));
  *cosine = dvm_impl_sin_reduced_T(r.hi, r.lo, (r.n & 3) + 1);
}

/* Takes off a multiple of 1/2, and uses a polynomial for the sine or the cosine of the rest.
 * Worst error found: 0.87 ulp in float, 0.82 in double. */
T FN_sinpi(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_pi_T(x);
  /* Adding 0 makes a zero positive, so that it takes the sign of x. */
  const T y = dvm_add_rn_T(dvm_impl_sin_reduced_T(r.hi, r.lo, r.n), 0);
  return dvm_impl_flip_T(y, dvm_impl_top_T(x));
}

/* The sine, one quadrant on.
 * Worst error found: 0.85 ulp in float, 0.82 in double. */
T FN_cospi(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_pi_T(x);
  /* Adding 0 makes a zero positive. */
  return dvm_add_rn_T(dvm_impl_sin_reduced_T(r.hi, r.lo, (r.n & 3) + 1), 0);
}

/* The same bits as the sine and the cosine, from one reduction. */
void FN_sincospi(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_pi_T(x);
  const T y = dvm_add_rn_T(dvm_impl_sin_reduced_T(r.hi, r.lo, r.n), 0);
  *sine = dvm_impl_flip_T(y, dvm_impl_top_T(x));
  *cosine = dvm_add_rn_T(dvm_impl_sin_reduced_T(r.hi, r.lo, (r.n & 3) + 1), 0);
}

/* Takes off a multiple of pi / 2, leaving r. With a polynomial k for r cot(r), in two words, the
 * result is r / k or -k / r.
 * Worst error found: 0.84 ulp in float, 0.81 in double. */
T FN_tan(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(x);
  /* The derivative of k is between -0.67 r and -0.73 r. */
  const T shift = dvm_mul_rn_T(r.lo, (T)-0x1.7p-1f);
  const T tail = dvm_fma_rn_T(r.hi, dvm_impl_cot_fit_T(dvm_mul_rn_T(r.hi, r.hi)), shift);
  const T slope = dvm_fma_rn_T(r.hi, -dvm_impl_third_T, tail);
  const dvm_impl_wide_T k = dvm_impl_quick_fma_T(r.hi, slope, 1);

  const dvm_i32 odd = r.n & 1;
  const T above = dvm_impl_choose_T(odd, k.hi, r.hi), above_lo = dvm_impl_choose_T(odd, k.lo, r.lo);
  const T below = dvm_impl_choose_T(odd, r.hi, k.hi), below_lo = dvm_impl_choose_T(odd, r.lo, k.lo);
  /* Beside a pole r.lo is too large to leave out of the reciprocal. */
  const T reciprocal = dvm_impl_reciprocal_T(dvm_add_rn_T(below, below_lo));
  const T ratio = dvm_mul_rn_T(above, reciprocal);
  const T rest =
      dvm_add_rn_T(dvm_fma_rn_T(-ratio, below, above), dvm_fma_rn_T(-ratio, below_lo, above_lo));
  return dvm_impl_flip_T(
      dvm_fma_rn_T(rest, reciprocal, ratio), dvm_impl_top_T(x) ^ (dvm_u32)r.n << 31);
}
