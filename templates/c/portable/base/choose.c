/* The operator. */
T FN(dvm_i32 condition, T a, T b) {
  return condition ? a : b;
}
