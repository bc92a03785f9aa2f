/* The new value. */
T FN(T old, T value) {
  (void)old;
  return value;
}
