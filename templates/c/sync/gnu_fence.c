/* The compiler's fence. */
void FN(void) {
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}
