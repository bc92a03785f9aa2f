/* Compares the result with a. */
dvm_u32 FN(
    dvm_u32 a, dvm_u32 b, DVM_GENERIC dvm_bool *high_chose_a, DVM_GENERIC dvm_bool *low_chose_a) {
  const dvm_u32 result = dvm_M_P(a, b);
  *high_chose_a = result >> 16 == a >> 16;
  *low_chose_a = (dvm_u16)result == (dvm_u16)a;
  return result;
}
