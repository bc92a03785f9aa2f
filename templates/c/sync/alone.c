/* There is no other thread to wait for. */
void FN(void) {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}
