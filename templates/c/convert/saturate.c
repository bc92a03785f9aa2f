/* Checks NaN and range, then casts. */
I FN(T x) {
  const I_bits top_bit = (I_bits)1 << (I_width - 1);
  const I largest = (I)(top_bit - 1);
  if (dvm_impl_is_nan_T(x)) {
    return sizeof(T) + sizeof(I) > 8 ? -largest - 1 : 0;
  }
  if (x >= (T)top_bit) {
    return largest;
  }
  return x <= -(T)top_bit ? -largest - 1 : (I)x;
}
