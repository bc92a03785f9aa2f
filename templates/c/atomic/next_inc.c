/* One more, wrapping after value. */
T FN(T old, T value) {
  return (T)(old >= value ? 0 : old + 1);
}
