/* Adds to the bits below the units place, then clears them. With no branch, a loop vectorizes. */
T FN(T x, dvm_rounding mode, dvm_i32 ties_away) {
  const S bias = ((S)1 << (T_exponent_bits - 1)) - 1;
  const S one = bias << T_fraction_bits;
  const S one_half = (bias - 1) << T_fraction_bits;
  const S bits = DVM_BIT_CAST(S, x);
  const S magnitude = (S)((T_bits)bits << 1 >> 1);
  const S fraction_places = bias + T_fraction_bits - (magnitude >> T_fraction_bits);
  const S places = fraction_places > 0 ? fraction_places & (T_width - 1) : 0;
  const S below = (S)(((T_bits)1 << places) - 1);
  const S negative = bits >> (T_width - 1);
  const S outward = mode == DVM_ROUNDING_RD ? negative : mode == DVM_ROUNDING_RU ? ~negative : 0;
  const S nearest = (below >> 1) + ((magnitude >> places | ties_away) & below & 1);
  const T_bits added = (T_bits)(mode == DVM_ROUNDING_RN ? nearest : below & outward);
  const S large = (S)((T_bits)magnitude + added) & ~below;
  const S last_to_zero = mode == DVM_ROUNDING_RN ? one_half - ties_away : one & ~outward;
  const S tiny = magnitude > last_to_zero ? one : 0;
  const S result = (magnitude < one ? tiny : large) | (bits ^ magnitude);
  return DVM_BIT_CAST(T, result);
}
