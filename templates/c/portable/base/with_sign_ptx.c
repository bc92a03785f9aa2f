/* One instruction, where the masks would be two. */
T FN(T magnitude, T sign) {
  T result;
  __asm__("copysign.{T.ptx} %0, %1, %2;"
      : "={T.ptx_register}"(result)
      : "{T.ptx_register}"(sign), "{T.ptx_register}"(magnitude));
  return result;
}
