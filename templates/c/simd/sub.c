/* Subtracts below set top bits, where no borrow can leave a lane. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return ((a | P_tops) - (b & ~P_tops)) ^ ((a ^ ~b) & P_tops);
}
