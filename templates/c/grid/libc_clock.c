/* The C library's clock. */
dvm_u64 FN(void) {
  DVM_EXTERN long DVM_c_library_clock(void) DVM_SYMBOL("clock");
  return (dvm_u64)DVM_c_library_clock();
}
