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
  DVM_PURE \
  __asm__("tld4." channel ".2d.v4.u32.f32" DVM_PTX_TEXEL DVM_PTX_AT_2d ";" \
      : DVM_PTX_INTO(texel) \
      : "l"(texture), "f"(x), "f"(y))

/* ACCESS gets the instruction's ending and the registers that hold so many bytes. */
#define DVM_PTX_SIZED(ACCESS, boundary, size, ...) \
  if ((size) == 1) { \
    ACCESS(".b8" boundary, "{%0}", __VA_ARGS__); \
  } else if ((size) == 2) { \
    ACCESS(".b16" boundary, "{%0}", __VA_ARGS__); \
  } else if ((size) == 4) { \
    ACCESS(".b32" boundary, "{%0}", __VA_ARGS__); \
  } else if ((size) == 8) { \
    ACCESS(".v2.b32" boundary, "{%0, %1}", __VA_ARGS__); \
  } else { \
    ACCESS(".v4.b32" boundary, "{%0, %1, %2, %3}", __VA_ARGS__); \
  }
#define DVM_PTX_SURFACE(ACCESS, boundary, ...) \
  if ((boundary) == 0) { \
    DVM_PTX_SIZED(ACCESS, ".zero", __VA_ARGS__) \
  } else if ((boundary) == 1) { \
    DVM_PTX_SIZED(ACCESS, ".clamp", __VA_ARGS__) \
  } else { \
    DVM_PTX_SIZED(ACCESS, ".trap", __VA_ARGS__) \
  }
#define DVM_PTX_SULD(ending, registers, geometry, words, surface, x, y, z) \
  __asm__ __volatile__("suld.b." #geometry ending " " registers ", " DVM_PTX_AT(geometry) ";" \
      : "=r"((words)[0]), "=r"((words)[1]), "=r"((words)[2]), "=r"((words)[3]) \
      : "l"(surface), "r"(x), "r"(y), "r"(z), "r"(z) \
      : "memory")
#define DVM_PTX_SUST(ending, registers, geometry, words, surface, x, y, z) \
  __asm__ __volatile__("sust.b." #geometry ending " " DVM_PTX_AT(geometry) ", " registers ";" \
      : \
      : "r"((words)[0]), "r"((words)[1]), "r"((words)[2]), "r"((words)[3]), "l"(surface), "r"(x), \
      "r"(y), "r"(z), "r"(z) \
      : "memory")
