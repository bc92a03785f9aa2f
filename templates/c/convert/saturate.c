/* Checks NaN and range, then casts. */
I FN(T x) {
  const I_bits largest = (I_bits)((I_bits) ~(I_bits)0 >> I_has_sign);
  const I_bits top_bit = (I_bits)((I_bits)1 << (I_width - 1));
  const T limit = (T)top_bit * (2 - I_has_sign);
  if (dvm_impl_is_nan_T(x)) {
    return (I)(sizeof(T) == 8 ? top_bit : top_bit * (I_width / 64));
  }
  if (x >= limit) {
    return (I)largest;
  }
  return x <= -limit * I_has_sign ? (I)~largest : (I)x;
}
