/* An implicit kernel argument, as code objects from version 5 on lay them out. */
dvm_u32 FN(void) {
  typedef const __attribute__((opencl_constant)) G_type *place;
  return ((place)__builtin_amdgcn_implicitarg_ptr())[G_offset + A_number];
}
