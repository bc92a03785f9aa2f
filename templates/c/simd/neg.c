/* Subtracts from set top bits, where no borrow can leave a lane. */
dvm_u32 FN(dvm_u32 a) {
  return (P_tops - (a & ~P_tops)) ^ (~a & P_tops);
}
