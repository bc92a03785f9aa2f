/* One cvt instruction. */
I FN(T x) {
  dvm_u32 result;
  __asm__("{ .reg .b{I.width} r; cvt.{M.ptx}i.{I.opencl}{I.width}.{T.ptx} r, %1; "
          "cvt.{I.opencl}32.{I.opencl}{I.width} %0, r; }"
      : "=r"(result)
      : "{T.ptx_register}"(OPERAND));
  return (I)result;
}
