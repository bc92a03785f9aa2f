/* OpenCL C's own reduction, since only a kernel may declare local memory there. */
dvm_i32 FN(dvm_i32 vote) {
  extern __attribute__((overloadable, convergent)) int work_group_reduce_add(int);
  dvm_barrier();
  return work_group_reduce_add(vote != 0);
}
