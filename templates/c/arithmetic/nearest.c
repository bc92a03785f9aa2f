/* The hardware's operations to the nearest, kept from being fused or rewritten. */

/* A volatile copy. */
T FN_opaque(T x) {
  const volatile T hidden = x;
  return hidden;
}

/* An empty instruction. */
T FN_opaque_register(T x) {
  HELD held = DVM_BIT_CAST(HELD, x);
  DVM_PURE
  __asm__("" : "+{REGISTER}"(held));
  return DVM_BIT_CAST(T, held);
}

/* The hardware's operation, kept from being fused or rewritten. */
T FN_hardware(T a, T b) {
  return dvm_impl_opaque_T(dvm_impl_bare_OP_T(dvm_impl_opaque_T(a), dvm_impl_opaque_T(b)));
}

/* The hardware's operation, kept from being rewritten. */
T FN_hardware_fma(T a, T b, T c) {
  return dvm_impl_opaque_T(
      dvm_impl_bare_fma_T(dvm_impl_opaque_T(a), dvm_impl_opaque_T(b), dvm_impl_opaque_T(c)));
}

/* A fused multiply-add, which nothing else is fused into. */
T FN_add_by_fma(T a, T b) {
  return dvm_fma_rn_T(b, OP_factor, a);
}

/* A fused multiply-add, which nothing else is fused into. */
T FN_mul_by_fma(T a, T b) {
  return dvm_fma_rn_T(a, b, dvm_impl_signed_T(1, 0));
}

/* The sum with -b. */
T FN_sub_by_add(T a, T b) {
  return dvm_add_M_T(a, -b);
}

/* A division, which does not become a product. */
T FN_div_operator(T a, T b) {
#pragma clang fp reciprocal(off) reassociate(off)
  return a / b;
}

/* A division. */
T FN_rcp(T x) {
  return dvm_div_M_T(1, x);
}

/* Through double, whose error is too small to change any float's result. */
dvm_f32 FN_rsqrt(dvm_f32 x) {
  return (dvm_f32)dvm_rcp_rn_f64(dvm_sqrt_rn_f64((dvm_f64)x));
}
