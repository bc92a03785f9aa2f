/* Shifts, which compilers see through. */
T FN(V vector) {
  return (T)((dvm_u32)(dvm_u16)vector.y << 16 | (dvm_u16)vector.x);
}
