/* A constant. */
T FN(void) {
  return VALUE;
}
