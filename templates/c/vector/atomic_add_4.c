/* One lane at a time. */
T FN(DVM_GENERIC T *address, T value) {
  const T old = {dvm_ADD(&address->x, value.x), dvm_ADD(&address->y, value.y),
      dvm_ADD(&address->z, value.z), dvm_ADD(&address->w, value.w)};
  return old;
}
