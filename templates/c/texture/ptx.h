/* The operands are a texel (0 to 3), the object, x, y, z, the layer, and whatever else there is. */
#define DVM_PTX_AT(geometry) DVM_PTX_AT_##geometry
#define DVM_PTX_AT_1d "[%4, {%5}]"
#define DVM_PTX_AT_2d "[%4, {%5, %6}]"
#define DVM_PTX_AT_3d "[%4, {%5, %6, %7, %7}]"
#define DVM_PTX_AT_a1d "[%4, {%8, %5}]"
#define DVM_PTX_AT_a2d "[%4, {%8, %5, %6, %6}]"
#define DVM_PTX_AT_cube DVM_PTX_AT_3d
#define DVM_PTX_AT_acube "[%4, {%8, %5, %6, %7}]"

#define DVM_PTX_GRADIENTS(axes) DVM_PTX_GRADIENTS_##axes
#define DVM_PTX_GRADIENTS_1 "{%9}, {%12}"
#define DVM_PTX_GRADIENTS_2 "{%9, %10}, {%12, %13}"
#define DVM_PTX_GRADIENTS_3 "{%9, %10, %11, %11}, {%12, %13, %14, %14}"

/* The object says what type the channels have, whichever the instruction names. */
#define DVM_PTX_TEXEL " {%0, %1, %2, %3}, "
#define DVM_PTX_INTO(texel) "=r"((texel).x), "=r"((texel).y), "=r"((texel).z), "=r"((texel).w)
#define DVM_PTX_GATHER(channel, texel, texture, x, y) \
  __asm__("tld4." channel ".2d.v4.u32.f32" DVM_PTX_TEXEL DVM_PTX_AT_2d ";" \
      : DVM_PTX_INTO(texel) \
      : "l"(texture), "f"(x), "f"(y))

/* ACCESS gets the instruction's type and the registers that hold so many bytes. */
#define DVM_PTX_SURFACE(ACCESS, size, ...) \
  if ((size) == 1) { \
    ACCESS(".b8", "{%0}", __VA_ARGS__); \
  } else if ((size) == 2) { \
    ACCESS(".b16", "{%0}", __VA_ARGS__); \
  } else if ((size) == 4) { \
    ACCESS(".b32", "{%0}", __VA_ARGS__); \
  } else if ((size) == 8) { \
    ACCESS(".v2.b32", "{%0, %1}", __VA_ARGS__); \
  } else { \
    ACCESS(".v4.b32", "{%0, %1, %2, %3}", __VA_ARGS__); \
  }

/* Operand 9 is the boundary mode. C parses one statement, and ptxas keeps one instruction of it. */
#define DVM_PTX_BOUNDED(opcode, operands) \
  "{ .reg .pred zero, clamp, stop; setp.eq.u32 zero, %9, 0; setp.eq.u32 clamp, %9, 1;" \
  " setp.gt.u32 stop, %9, 1; @zero " opcode ".zero " operands "; @clamp " opcode \
  ".clamp " operands "; @stop " opcode ".trap " operands "; }"
#define DVM_PTX_SULD(type, registers, geometry, words, surface, x, y, z, boundary) \
  __asm__ __volatile__( \
      DVM_PTX_BOUNDED("suld.b." #geometry type, registers ", " DVM_PTX_AT(geometry)) \
      : "=r"((words)[0]), "=r"((words)[1]), "=r"((words)[2]), "=r"((words)[3]) \
      : "l"(surface), "r"(x), "r"(y), "r"(z), "r"(z), "r"(boundary) \
      : "memory")
#define DVM_PTX_SUST(type, registers, geometry, words, surface, x, y, z, boundary) \
  __asm__ __volatile__( \
      DVM_PTX_BOUNDED("sust.b." #geometry type, DVM_PTX_AT(geometry) ", " registers) \
      : \
      : "r"((words)[0]), "r"((words)[1]), "r"((words)[2]), "r"((words)[3]), "l"(surface), "r"(x), \
      "r"(y), "r"(z), "r"(z), "r"(boundary) \
      : "memory")
