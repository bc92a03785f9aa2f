/* A special register. */
T FN(void) {
  return (T)BUILTIN();
}
