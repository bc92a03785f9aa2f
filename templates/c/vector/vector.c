/* Functions of vectors. */

/* One lane at a time. */
T FN_atomic_add_2(DVM_GENERIC T *address, T value) {
  const T old = {dvm_ADD(&address->x, value.x), dvm_ADD(&address->y, value.y)};
  return old;
}

/* One lane at a time. */
T FN_atomic_add_4(DVM_GENERIC T *address, T value) {
  const T old = {dvm_ADD(&address->x, value.x), dvm_ADD(&address->y, value.y),
      dvm_ADD(&address->z, value.z), dvm_ADD(&address->w, value.w)};
  return old;
}

/* One atom instruction, in global memory. */
T FN_ptx_atomic_add_2(DVM_GENERIC T *address, T value) {
  if (!dvm_is_global(address)) {
    return dvm_impl_atomic_add_lanes_S_T(address, value);
  }
  T old;
  __asm__ __volatile__("atom.relaxed.{S.ptx}.global.add.v2.f32 {%0, %1}, [%2], {%3, %4};"
      : "=f"(old.x), "=f"(old.y)
      : "l"(address), "f"(value.x), "f"(value.y)
      : "memory");
  return old;
}

/* One atom instruction, in global memory. */
T FN_ptx_atomic_add_4(DVM_GENERIC T *address, T value) {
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

/* One cvt instruction. */
T FN_ptx_to_pair(dvm_float2 x) {
  dvm_u32 bits;
  DVM_PURE
  __asm__("cvt.rn.{T.ptx}.f32 %0, %1, %2;" : "=r"(bits) : "f"(x.y), "f"(x.x));
  return DVM_BIT_CAST(T, bits);
}
