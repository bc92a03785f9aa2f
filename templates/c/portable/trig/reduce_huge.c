/* Payne and Hanek's method: the digits of a, times the three words of 2 / pi that matter. */
dvm_impl_reduced_T FN(T x) {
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
  const dvm_i32 first = skipped / T_width, shift = skipped % T_width;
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
  const T_bits carry = (T_bits)dvm_impl_is_below(second, carried);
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
