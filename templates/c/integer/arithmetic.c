/* Products, averages and differences that C has no operator for. */

/* A 64-bit product, which compilers match to their high multiply. */
T FN_mulhi_32(T a, T b) {
  return (T)((W)a * (W)b >> 32);
}

/* A 128-bit product, which compilers match to their high multiply. */
T FN_mulhi_64(T a, T b) {
  return (T)((__uint128_t)a * (__uint128_t)b >> 64);
}

/* Four 32-bit products. */
T FN_mulhi_by_halves(T a, T b) {
  const T a_low = a & 0xffffffff;
  const T b_low = b & 0xffffffff;
  const T first = (a >> 32) * b_low + (T)((dvm_u64)a_low * (dvm_u64)b_low >> 32);
  const T second = a_low * (b >> 32) + (first & 0xffffffff);
  return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

/* Extends each from 24 bits, and multiplies. */
T FN_mul24(T a, T b) {
  return (T)((dvm_u32)((T)((dvm_u32)a << 8) >> 8) * (dvm_u32)((T)((dvm_u32)b << 8) >> 8));
}

/* OpenCL.std mul24, which needs its operands extended from 24 bits. */
T FN_mul24_spirv(T a, T b) {
  DVM_SPIRV_PURE T CALL(T, T);
  return CALL((T)((dvm_u32)a << 8) >> 8, (T)((dvm_u32)b << 8) >> 8);
}

/* The shared bits, and half of the others. */
T FN_hadd(T a, T b) {
  return (a & b) + ((a ^ b) >> 1);
}

/* All of the bits, less half of those that differ. */
T FN_rhadd(T a, T b) {
  return (a | b) - ((a ^ b) >> 1);
}

/* A comparison and a difference. */
dvm_u32 FN_sad(T a, T b, dvm_u32 sum) {
  return sum + (a < b ? (dvm_u32)b - (dvm_u32)a : (dvm_u32)a - (dvm_u32)b);
}

/* OpenCL.std abs_diff. */
dvm_u32 FN_sad_spirv(T a, T b, dvm_u32 sum) {
  DVM_SPIRV_PURE dvm_u32 CALL(T, T);
  return sum + CALL(a, b);
}

/* LLVM's intrinsic for sad. */
dvm_u32 FN_sad_nvvm(T a, T b, dvm_u32 sum) {
  return (dvm_u32)CALL(a, b, (T)sum);
}
