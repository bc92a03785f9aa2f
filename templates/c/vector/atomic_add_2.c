/* One lane at a time. */
T FN(DVM_GENERIC T *address, T value) {
  const T old = {dvm_ADD(&address->x, value.x), dvm_ADD(&address->y, value.y)};
  return old;
}
