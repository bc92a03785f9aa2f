/* The instruction itself. gcc's builtin would call the C library to set errno. */
T FN(T x) {
  __asm__("fsqrt %{P.letter}0, %{P.letter}0" : "+w"(x));
  return x;
}
