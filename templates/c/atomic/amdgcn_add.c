/* One instruction where it is right on fine-grained memory and keeps subnormals, else a loop. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_AMD_ANY_MEMORY {
    return __scoped_atomic_fetch_add(address, value, (int)order, DVM_AMD_SCOPE(scope));
  }
}
