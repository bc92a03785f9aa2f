/* What the program that links a drop-in library decides. */

/* The consumer's LLVM replaces the call with a constant. */
dvm_bool FN_reflect(void) {
  /* LLVM needs to see the string itself, so two calls must not become one. */
  extern __attribute__((const, nomerge)) int dvm_extern_reflect(const char *)
      DVM_SYMBOL("__nvvm_reflect");
  return dvm_extern_reflect("{Q.name}") >= Q_least;
}

/* A constant that the consumer may link in. */
dvm_bool FN_oclc_unsafe_math(void) {
  extern const __attribute__((opencl_constant, weak)) dvm_bool __oclc_unsafe_math_opt;
  return DVM_IS_LINKED_IN(__oclc_unsafe_math_opt) && __oclc_unsafe_math_opt;
}

/* A flushing product with 1. */
dvm_f32 FN_flush(dvm_f32 x) {
  DVM_PURE
  __asm__("mul.rn.ftz.f32 %0, %0, 0f3F800000;" : "+f"(x));
  return x;
}

/* A plain product, which flushes if its function does. LLVM must not see that it is with 1. */
dvm_f32 FN_flush_as_caller(dvm_f32 x) {
  dvm_f32 one;
  DVM_PURE
  __asm__("mov.f32 %0, 0f3F800000;" : "=f"(one));
  return x * one;
}

/* A product, then the hardware's exp2. */
dvm_f32 FN_flushing_exp(dvm_f32 x) {
  dvm_f32 power;
  DVM_PURE
  __asm__("ex2.approx.ftz.f32 %0, %1;" : "=f"(power) : "f"(x * F_factor));
  return power;
}

/* The hardware's log2, then a product. */
dvm_f32 FN_flushing_log(dvm_f32 x) {
  return dvm_nv_fast_log2f(x) * F_factor;
}

/* The hardware's log2, a product, and its exp2. */
dvm_f32 FN_flushing_pow(dvm_f32 x, dvm_f32 y) {
  dvm_f32 power;
  DVM_PURE
  __asm__("ex2.approx.ftz.f32 %0, %1;" : "=f"(power) : "f"(y * dvm_nv_fast_log2f(x)));
  return power;
}

/* From 0, steps over the subnormals. */
dvm_f32 FN_flushing_nextafter(dvm_f32 x, dvm_f32 y) {
  return x == 0 && (y < 0 || y > 0) ? dvm_copysign_f32(0x1p-126f, y) : dvm_nextafter_f32(x, y);
}
