/* The two, one after the other. */
void FN(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  *sine = dvm_SIN_T(x);
  *cosine = dvm_COS_T(x);
}
