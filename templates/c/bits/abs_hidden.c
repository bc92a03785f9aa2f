/* fabs of a volatile copy. If it sees that a double was an integer, gcc 12 can lose the upper word.
 */
dvm_f64 FN(dvm_f64 x) {
  const volatile dvm_f64 hidden = x;
  return __builtin_fabs(hidden);
}
