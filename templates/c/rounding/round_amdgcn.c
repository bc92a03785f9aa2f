/* LLVM's expansion, which subtracts the integral part. */
T FN(T x) {
  __asm__("" : "+v"(x)); /* or a product would be fused into that subtraction */
  return __builtin_elementwise_round(x);
}
