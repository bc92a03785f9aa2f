/* The one lane's own value. */
dvm_u32 FN(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  (void)among;
  (void)lane;
  return value;
}
