/* A special register. */
T FN(void) {
  T result;
  __asm__ __volatile__("mov.{T.ptx} %0, %%{REGISTER};" : "={T.ptx_register}"(result));
  return result;
}
