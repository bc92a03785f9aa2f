/* First to a rest from 0 up to the divisor, then to the nearer end if that is wanted. */
T FN(T rest, T divisor, dvm_bool nearest, DVM_GENERIC dvm_u32 *quotient) {
  const dvm_u32 digits = *quotient - (rest < 0);
  rest = rest < 0 ? rest + divisor : rest;
  const int up = nearest && (digits & 1 ? 2 * rest >= divisor : 2 * rest > divisor);
  *quotient = (digits + (dvm_u32)up) & 7;
  return up ? rest - divisor : rest;
}
