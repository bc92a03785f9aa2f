/* Shifts, which compilers see through. */
T FN(V vector) {
  return (T)((dvm_u32)(dvm_u8)vector.w << 24 | (dvm_u32)(dvm_u8)vector.z << 16 |
      (dvm_u32)(dvm_u8)vector.y << 8 | (dvm_u8)vector.x);
}
