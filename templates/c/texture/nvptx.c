/* Textures and surfaces on NVIDIA's hardware. */

/* One tex instruction. */
dvm_uint4 FN_fetch(dvm_u64 texture, dvm_i32 index) {
  dvm_uint4 texel;
  DVM_PURE
  __asm__("tex.1d.v4.u32.s32" DVM_PTX_TEXEL DVM_PTX_AT(1d) ";"
      : DVM_PTX_INTO(texel)
      : "l"(texture), "r"(index));
  return texel;
}

/* One tex instruction. */
dvm_uint4 FN_read(dvm_u64 texture, dvm_f32 x, dvm_f32 y, dvm_f32 z, dvm_i32 layer) {
  dvm_uint4 texel;
  DVM_PURE
  __asm__("tex.{G.ptx}.v4.u32.f32" DVM_PTX_TEXEL DVM_PTX_AT(G_ptx) ";"
      : DVM_PTX_INTO(texel)
      : "l"(texture), "f"(x), "f"(y), "f"(z), "r"(layer));
  return texel;
}

/* One tex instruction. */
dvm_uint4 FN_level(dvm_u64 texture, dvm_f32 x, dvm_f32 y, dvm_f32 z, dvm_i32 layer, dvm_f32 level) {
  dvm_uint4 texel;
  DVM_PURE
  __asm__("tex.level.{G.ptx}.v4.u32.f32" DVM_PTX_TEXEL DVM_PTX_AT(G_ptx) ", %9;"
      : DVM_PTX_INTO(texel)
      : "l"(texture), "f"(x), "f"(y), "f"(z), "r"(layer), "f"(level));
  return texel;
}

/* One tex instruction. */
dvm_uint4 FN_gradient(dvm_u64 texture, dvm_f32 x, dvm_f32 y, dvm_f32 z, dvm_i32 layer,
    dvm_float4 across, dvm_float4 down) {
  dvm_uint4 texel;
  DVM_PURE
  __asm__("tex.grad.{G.ptx}.v4.u32.f32" DVM_PTX_TEXEL DVM_PTX_AT(G_ptx) ", " DVM_PTX_GRADIENTS(
      G_axes) ";"
      : DVM_PTX_INTO(texel)
      : "l"(texture), "f"(x), "f"(y), "f"(z), "r"(layer), "f"(across.x), "f"(across.y),
      "f"(across.z), "f"(down.x), "f"(down.y), "f"(down.z));
  return texel;
}

/* One tld4 instruction. */
dvm_uint4 FN_gather(dvm_u64 texture, dvm_f32 x, dvm_f32 y, dvm_i32 channel) {
  dvm_uint4 texel;
  if (channel == 0) {
    DVM_PTX_GATHER("r", texel, texture, x, y);
  } else if (channel == 1) {
    DVM_PTX_GATHER("g", texel, texture, x, y);
  } else if (channel == 2) {
    DVM_PTX_GATHER("b", texel, texture, x, y);
  } else {
    DVM_PTX_GATHER("a", texel, texture, x, y);
  }
  return texel;
}

/* One suld instruction. */
dvm_uint4 FN_load(dvm_u64 surface, dvm_i32 x, dvm_i32 y, dvm_i32 z, dvm_u32 bytes, dvm_u32 channels,
    dvm_u32 boundary) {
  dvm_u32 words[4];
  DVM_PTX_SURFACE(DVM_PTX_SULD, boundary, bytes * channels, G_ptx, words, surface, x, y, z)
  const dvm_uint4 texel = {words[0], words[bytes / 4] >> bytes * 8 % 32,
      words[bytes / 2] >> bytes * 16 % 32, words[bytes * 3 / 4] >> bytes * 24 % 32};
  return texel;
}

/* One sust instruction. */
void FN_store(dvm_u64 surface, dvm_i32 x, dvm_i32 y, dvm_i32 z, dvm_u32 bytes, dvm_u32 channels,
    dvm_u32 boundary, dvm_uint4 texel) {
  const dvm_u32 each[] = {texel.x, texel.y, texel.z, texel.w};
  dvm_u32 words[4] = {0};
  for (dvm_u32 i = 0; i < 4; i++) {
    words[i * bytes / 4] |= (each[i] & 0xffffffffU >> (32 - bytes * 8)) << i * bytes * 8 % 32;
  }
  DVM_PTX_SURFACE(DVM_PTX_SUST, boundary, bytes * channels, G_ptx, words, surface, x, y, z)
}
