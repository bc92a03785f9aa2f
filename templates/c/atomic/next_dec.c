/* One less, wrapping to value. */
T FN(T old, T value) {
  return (T)(old == 0 || old > value ? value : old - 1);
}
