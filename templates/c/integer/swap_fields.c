/* Swaps neighbouring fields of each width in turn. */
T FN(T x) {
  /* By exclusive or, or LLVM would see a bit reversal, which plain SPIR-V lacks. */
  T mask = (T) ~(T)0;
  for (int width = T_width / 2; width >= FIELD; width /= 2) {
    mask = (T)(mask ^ mask << width);
    const T differing = (T)((x >> width ^ x) & mask);
    x = (T)(x ^ differing ^ differing << width);
  }
  return x;
}
