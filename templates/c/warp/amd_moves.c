/* AMD's moves between lanes. */

/* One instruction of the data share. */
T FN_move(dvm_i32 place, T value) {
  return DVM_BIT_CAST(T, M_builtin(place, DVM_BIT_CAST(dvm_i32, value)));
}

/* A call is a compile error, where the backend would crash. */
T FN_lacking(dvm_i32 place, T value) {
  (void)place;
  DVM_STOP_COMPILE(ds_permute_and_ds_bpermute_need_gfx8);
  return value;
}
