/* The functions on texture and surface objects. They come after the vendor's host API, which has
 * the objects' types. All are templates, so a target refuses only those that a program uses. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_TEXTURES_H
#define DEVMINT_CPP_TEXTURES_H

#include "../texture.h"

#include "../by-pointer.h"

#ifdef DVM_CUDA_API
typedef cudaTextureObject_t dvm_impl_texture;
typedef cudaSurfaceObject_t dvm_impl_surface;
#define DVM_BOUNDARY cudaSurfaceBoundaryMode boundary = cudaBoundaryModeTrap
#define DVM_BOUNDARY_NUMBER dvm_u32(boundary)
#else
typedef hipTextureObject_t dvm_impl_texture;
typedef hipSurfaceObject_t dvm_impl_surface;
#define DVM_BOUNDARY int boundary = hipBoundaryModeZero
#define DVM_BOUNDARY_NUMBER \
  (boundary == hipBoundaryModeClamp ? 1U : boundary == hipBoundaryModeTrap ? 2U : 0U)
#endif

template <class T, class = int> struct dvm_impl_first_lane {
  typedef T type;
};

template <class T> struct dvm_impl_first_lane<T, decltype((void)T().x, 0)> {
  typedef decltype(T().x) type;
};

template <class T> struct dvm_impl_channel : dvm_impl_first_lane<T> {};

#ifdef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H
/* In some releases, x is an object that stands for the lane. */
template <class Lane, unsigned count> struct dvm_impl_channel<HIP_vector_type<Lane, count>> {
  typedef Lane type;
};
#endif

/* A scalar or a vector as four channels. One of 64 bits takes two. */
template <class T> struct dvm_impl_texel {
  typedef typename dvm_impl_channel<T>::type Channel;
  enum : dvm_u32 {
    bytes = sizeof(Channel) < 4 ? sizeof(Channel) : 4,
    channels = sizeof(T) / bytes
  };
  static_assert(!__is_class(Channel) && !__is_union(Channel),
      "a texel is a built-in number or a vector of them; read a texture of halves as floats");
  static_assert(channels == 1 || channels == 2 || channels == 4,
      "a texel has 1, 2 or 4 channels, and 16 bytes at most");

  template <class Object> DVM_COMPAT_LIBC dvm_u64 number(Object object) { return (dvm_u64)object; }

  DVM_COMPAT_LIBC T from(dvm_uint4 texel) {
    const dvm_u32 each[] = {texel.x, texel.y, texel.z, texel.w};
    T value;
    for (dvm_u32 i = 0; i < channels; i++) {
      __builtin_memcpy(reinterpret_cast<char *>(&value) + i * bytes, each + i, bytes);
    }
    return value;
  }

  DVM_COMPAT_LIBC dvm_uint4 of(const T &value) {
    const dvm_u32 sign = bytes < 4 && Channel(-1) < Channel(0) ? 1U << (8 * bytes - 1) : 0;
    dvm_u32 each[4] = {};
    for (dvm_u32 i = 0; i < channels; i++) {
      __builtin_memcpy(each + i, reinterpret_cast<const char *>(&value) + i * bytes, bytes);
      each[i] = (each[i] ^ sign) - sign;
    }
    return {each[0], each[1], each[2], each[3]};
  }
};

/* Each read has two forms: one gives the texel, and one stores it through its first argument. */
#define DVM_READ(name, Object, parameters, function, ...) \
  template <class T> DVM_COMPAT_LIBC T name(Object object, DVM_LIST parameters) { \
    return dvm_impl_texel<T>::from(function(dvm_impl_texel<T>::number(object), __VA_ARGS__)); \
  } \
  template <class T> DVM_COMPAT_LIBC void name(T *to, Object object, DVM_LIST parameters) { \
    *to = dvm_impl_texel<T>::from(function(dvm_impl_texel<T>::number(object), __VA_ARGS__)); \
  }

#define DVM_GRADIENT_1(v) dvm_float4{v, 0, 0, 0}
#define DVM_GRADIENT_2(v) dvm_float4{v.x, v.y, 0, 0}
#define DVM_GRADIENT_3(v) dvm_float4{v.x, v.y, v.z, 0}

#define DVM_TEXTURE(name, geometry, Gradient, axes, parameters, ...) \
  DVM_READ(name, dvm_impl_texture, parameters, dvm_texture_read_##geometry, __VA_ARGS__) \
  DVM_READ(name##Lod, dvm_impl_texture, (DVM_LIST parameters, float level), \
      dvm_texture_level_##geometry, __VA_ARGS__, level) \
  DVM_READ(name##Grad, dvm_impl_texture, (DVM_LIST parameters, Gradient across, Gradient down), \
      dvm_texture_gradient_##geometry, __VA_ARGS__, DVM_GRADIENT_##axes(across), \
      DVM_GRADIENT_##axes(down))

DVM_READ(tex1Dfetch, dvm_impl_texture, (int x), dvm_texture_fetch, x)
DVM_READ(tex2Dgather, dvm_impl_texture, (float x, float y, int channel = 0), dvm_texture_gather, x,
    y, channel)
DVM_TEXTURE(tex1D, line, float, 1, (float x), x, 0, 0, 0)
DVM_TEXTURE(tex2D, plane, float2, 2, (float x, float y), x, y, 0, 0)
DVM_TEXTURE(tex3D, volume, float4, 3, (float x, float y, float z), x, y, z, 0)
DVM_TEXTURE(tex1DLayered, lines, float, 1, (float x, int layer), x, 0, 0, layer)
DVM_TEXTURE(tex2DLayered, planes, float2, 2, (float x, float y, int layer), x, y, 0, layer)
DVM_TEXTURE(texCubemap, cube, float4, 3, (float x, float y, float z), x, y, z, 0)
DVM_TEXTURE(
    texCubemapLayered, cubes, float4, 3, (float x, float y, float z, int layer), x, y, z, layer)

#define DVM_ACCESS(...) \
  __VA_ARGS__, dvm_impl_texel<T>::bytes, dvm_impl_texel<T>::channels, DVM_BOUNDARY_NUMBER
#define DVM_SURFACE(name, geometry, parameters, ...) \
  DVM_READ(name##read, dvm_impl_surface, (DVM_LIST parameters, DVM_BOUNDARY), \
      dvm_surface_read_##geometry, DVM_ACCESS(__VA_ARGS__)) \
  template <class T> \
  DVM_COMPAT_LIBC void name##write( \
      T value, dvm_impl_surface object, DVM_LIST parameters, DVM_BOUNDARY) { \
    dvm_surface_write_##geometry( \
        dvm_impl_texel<T>::number(object), DVM_ACCESS(__VA_ARGS__), dvm_impl_texel<T>::of(value)); \
  }

DVM_SURFACE(surf1D, line, (int x), x, 0, 0)
DVM_SURFACE(surf2D, plane, (int x, int y), x, y, 0)
DVM_SURFACE(surf3D, volume, (int x, int y, int z), x, y, z)
DVM_SURFACE(surf1DLayered, lines, (int x, int layer), x, 0, layer)
DVM_SURFACE(surf2DLayered, planes, (int x, int y, int layer), x, y, layer)
DVM_SURFACE(surfCubemap, planes, (int x, int y, int face), x, y, face)
DVM_SURFACE(surfCubemapLayered, planes, (int x, int y, int face), x, y, face)

#undef DVM_SURFACE
#undef DVM_ACCESS
#undef DVM_TEXTURE
#undef DVM_GRADIENT_3
#undef DVM_GRADIENT_2
#undef DVM_GRADIENT_1
#undef DVM_READ
#undef DVM_BOUNDARY_NUMBER
#undef DVM_BOUNDARY

#endif
