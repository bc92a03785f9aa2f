/* Naps of up to 64 cycles, for a millisecond at most. */
void FN(dvm_u32 nanoseconds) {
  for (dvm_u32 naps = (nanoseconds < 1000000 ? nanoseconds : 1000000) / 64; naps != 0; naps--) {
    __builtin_amdgcn_s_sleep(1);
  }
}
