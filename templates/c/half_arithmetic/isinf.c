/* Compares the bits. */
dvm_i32 FN(T x) {
  const dvm_u32 infinity = (dvm_u32)dvm_impl_infinity_T();
  const int positive = x.bits == infinity;
  return x.bits == (infinity | 1U << (T_width - 1)) ? -1 : positive;
}
