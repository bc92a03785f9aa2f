/* Four fused multiply-adds. */
T FN(T a, T b, T c) {
  const T partial = dvm_fma_T(dvm_splat_T(a.x), b, c);
  return dvm_fma_T(dvm_make_T(dvm_neg_L(a.y), a.y), dvm_make_T(b.y, b.x), partial);
}
