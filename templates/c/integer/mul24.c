/* Extends each from 24 bits, and multiplies. */
T FN(T a, T b) {
  return (T)((dvm_u32)((T)((dvm_u32)a << 8) >> 8) * (dvm_u32)((T)((dvm_u32)b << 8) >> 8));
}
