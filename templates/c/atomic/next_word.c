/* Changes the cell's bits alone. */
WORD FN(WORD word, dvm_u32 shift, T value) {
  const T old = (T)(word >> shift);
  return word ^ (WORD)(T)(old ^ dvm_NEXT_T(old, value)) << shift;
}
