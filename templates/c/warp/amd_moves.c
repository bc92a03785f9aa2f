/* One instruction of the data share. */
T FN(dvm_i32 place, T value) {
  return DVM_BIT_CAST(T, M_builtin(place, DVM_BIT_CAST(dvm_i32, value)));
}
