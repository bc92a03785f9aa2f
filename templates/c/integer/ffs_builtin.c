/* The compiler's builtin. */
dvm_i32 FN(T x) {
  return __builtin_ctzg(x, -1) + 1;
}
