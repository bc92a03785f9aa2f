/* Compares x with itself. */
RESULT FN(T x) {
  return dvm_neu_T(x, x);
}
