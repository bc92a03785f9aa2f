/* The compiler's fence. */
void FN(void) {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "{S.amd}");
}
