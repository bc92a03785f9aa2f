/* One atom instruction, in global memory. */
T FN(DVM_GENERIC T *address, T value) {
  if (!dvm_is_global(address)) {
    return dvm_impl_atomic_add_lanes_S_T(address, value);
  }
  T old;
  __asm__ __volatile__(
      "atom.relaxed.{S.ptx}.global.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
      : "=f"(old.x), "=f"(old.y), "=f"(old.z), "=f"(old.w)
      : "l"(address), "f"(value.x), "f"(value.y), "f"(value.z), "f"(value.w)
      : "memory");
  return old;
}
