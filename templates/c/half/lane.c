/* A register move. */
T_lane FN(T pair) {
  return pair.MEMBER;
}
