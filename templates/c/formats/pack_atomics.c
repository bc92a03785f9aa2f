/* Atomic additions to packed forms, in which each lane is atomic by itself. */

/* One half at a time. */
P FN_by_halves(DVM_GENERIC P *address, P value) {
  DVM_GENERIC H *halves = (DVM_GENERIC H *)address;
  const H low = dvm_ADD(halves + DVM_IS_BIG_ENDIAN, dvm_low_P(value));
  return dvm_make_P(low, dvm_ADD(halves + !DVM_IS_BIG_ENDIAN, dvm_high_P(value)));
}

/* One atom instruction, in global memory. */
P FN_ptx_two_pairs(DVM_GENERIC P *address, P value) {
  if (!dvm_is_global(address)) {
    return dvm_impl_atomic_add_halves_S_P(address, value);
  }
  dvm_uint2 old;
  __asm__ __volatile__(
      "atom.relaxed.{S.ptx}.global.add.noftz.v2.{P.lane}x2 {%0, %1}, [%2], {%3, %4};"
      : "=r"(old.x), "=r"(old.y)
      : "l"(address), "r"(dvm_impl_word_in_P(value, 0)), "r"(dvm_impl_word_in_P(value, 1))
      : "memory");
  return DVM_BIT_CAST(P, old);
}

/* One atom instruction, in global memory. */
P FN_ptx_four_pairs(DVM_GENERIC P *address, P value) {
  if (!dvm_is_global(address)) {
    return dvm_impl_atomic_add_halves_S_P(address, value);
  }
  const dvm_uint4 added = DVM_BIT_CAST(dvm_uint4, value);
  dvm_uint4 old;
  __asm__ __volatile__("atom.relaxed.{S.ptx}.global.add.noftz.v4.{P.lane}x2 {%0, %1, %2, %3}, "
                       "[%4], {%5, %6, %7, %8};"
      : "=r"(old.x), "=r"(old.y), "=r"(old.z), "=r"(old.w)
      : "l"(address), "r"(added.x), "r"(added.y), "r"(added.z), "r"(added.w)
      : "memory");
  return DVM_BIT_CAST(P, old);
}
