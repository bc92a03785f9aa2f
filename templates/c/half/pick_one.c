/* Register moves. */
T FN(T pair) {
  return dvm_make_T(pair.FIRST, pair.SECOND);
}
