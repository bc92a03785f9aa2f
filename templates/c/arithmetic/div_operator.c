/* A division, which does not become a product. */
T FN(T a, T b) {
#pragma clang fp reciprocal(off) reassociate(off)
  return a / b;
}
