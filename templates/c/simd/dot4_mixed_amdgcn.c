/* v_dot4_i32_iu8. */
T FN(T a, T b, T sum) {
  return (T)__builtin_amdgcn_sudot4(
      T_has_sign, (dvm_i32)a, T_has_sign, (dvm_i32)b, (dvm_i32)sum, 0);
}
