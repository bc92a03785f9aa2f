/* Sums the bits in ever wider fields. */
dvm_i32 FN(T x) {
  const T ones = ~(T)0;
  x -= x >> 1 & ones / 3;
  x = (x & ones / 5) + (x >> 2 & ones / 5);
  x = (x + (x >> 4)) & ones / 17;
  return (dvm_i32)(x * (ones / 255) >> (T_width - 8));
}
