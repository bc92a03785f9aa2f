/* The unsigned product, less what each sign bit added to it. */
dvm_i64 FN(dvm_i64 a, dvm_i64 b) {
  const dvm_u64 excess = (a < 0 ? (dvm_u64)b : 0) + (b < 0 ? (dvm_u64)a : 0);
  return (dvm_i64)(dvm_mulhi_u64((dvm_u64)a, (dvm_u64)b) - excess);
}
