/* The word in which the grid's blocks meet. All files of a program share it. */
#if DVM_SINGLE_SOURCE
inline DVM_HOST_DEVICE dvm_u32 *dvm_impl_grid_word() {
  static dvm_u32 word;
  return &word;
}
#define DVM_AMD_GRID_WORD dvm_impl_grid_word()
#else
__attribute__((weak, opencl_global)) dvm_u32 dvm_impl_grid_word;
#define DVM_AMD_GRID_WORD (&dvm_impl_grid_word)
#endif
