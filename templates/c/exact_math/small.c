/* Functions of small floats and their pairs. */

/* The hardware's estimate in float, rounded. */
T FN_estimate_ptx(T x) {
  dvm_f32 estimate;
  DVM_PURE
  __asm__("{F}.approx{FLUSH}.f32 %0, %1;" : "=f"(estimate) : "f"(dvm_T_to_f32(x)));
  return dvm_f32_to_T(estimate);
}

/* One lane at a time. */
T FN_each_lane(T x) {
  return dvm_make_T(dvm_F_L(x.x), dvm_F_L(x.y));
}
