/* Register moves. */
T FN(T_lane low, T_lane high) {
  const T pair = {low, high};
  return pair;
}
