/* The block's one barrier, since every thread takes part. */
void FN(dvm_u32 name) {
  (void)name;
  dvm_barrier();
}
