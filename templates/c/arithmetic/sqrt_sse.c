/* The instruction itself. gcc's builtin would call the C library to set errno. */
T FN(T x) {
  __asm__("sqrts{P.letter} %0, %0" : "+x"(x));
  return x;
}
