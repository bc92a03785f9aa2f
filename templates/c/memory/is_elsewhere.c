/* Whatever is neither shared nor local. */
dvm_u32 FN(const DVM_GENERIC void *address) {
  return !dvm_is_shared(address) && !dvm_is_local(address);
}
