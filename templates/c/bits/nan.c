/* Every bit but the sign, as NVIDIA's is. */
T FN(void) {
  return dvm_impl_signed_T(0, ((dvm_u64)1 << (T_width - 1)) - 1);
}
