/* The value that an operation leaves in a cell. */

/* The new value. */
T FN_exch(T old, T value) {
  (void)old;
  return value;
}

/* One more, wrapping after value. */
T FN_inc(T old, T value) {
  return (T)(old >= value ? 0 : old + 1);
}

/* One less, wrapping to value. */
T FN_dec(T old, T value) {
  return (T)(old == 0 || old > value ? value : old - 1);
}

/* Changes the cell's bits alone. */
WORD FN_word(WORD word, dvm_u32 shift, T value) {
  const T old = (T)(word >> shift);
  return word ^ (WORD)(T)(old ^ dvm_NEXT_T(old, value)) << shift;
}
