/* A special register. */
dvm_u32 FN(void) {
  return (dvm_u32)BUILTIN();
}
