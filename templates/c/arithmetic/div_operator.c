/* OpFDiv, which OpenCL rounds correctly for double. */
T FN(T a, T b) {
#pragma clang fp reciprocal(off) reassociate(off)
  return a / b;
}
