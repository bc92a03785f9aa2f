/* Adds just under half a unit, and the rest of the half only where the result would be odd. */
T FN(T value, dvm_i32 shift) {
  const T tie = (T)1 << (shift - 1);
  return (value + (tie - 1) + ((value >> shift) & 1)) >> shift;
}
