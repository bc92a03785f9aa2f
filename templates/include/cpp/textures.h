/* The functions on texture and surface objects, and how their arguments become an op's. They come
 * after the vendor's host API, which has the objects' types. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_TEXTURES_H
#define DEVMINT_CPP_TEXTURES_H

#include "wrapping.h"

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
};
#define DVM_TEXEL_BYTES dvm_impl_texel<T>::bytes
#define DVM_TEXEL_CHANNELS dvm_impl_texel<T>::channels

template <class T> DVM_WRAPPER T dvm_impl_convert(dvm_impl_as<T>, const dvm_uint4 &texel) {
  const dvm_u32 each[] = {texel.x, texel.y, texel.z, texel.w};
  T value;
  for (dvm_u32 i = 0; i < DVM_TEXEL_CHANNELS; i++) {
    __builtin_memcpy(
        reinterpret_cast<char *>(&value) + i * DVM_TEXEL_BYTES, each + i, DVM_TEXEL_BYTES);
  }
  return value;
}

template <class T> DVM_WRAPPER dvm_uint4 dvm_impl_convert(dvm_impl_as<dvm_uint4>, const T &value) {
  typedef typename dvm_impl_texel<T>::Channel Channel;
  const dvm_u32 bytes = DVM_TEXEL_BYTES;
  const dvm_u32 sign = bytes < 4 && Channel(-1) < Channel(0) ? 1U << (8 * bytes - 1) : 0;
  dvm_u32 each[4] = {};
  for (dvm_u32 i = 0; i < DVM_TEXEL_CHANNELS; i++) {
    __builtin_memcpy(each + i, reinterpret_cast<const char *>(&value) + i * bytes, bytes);
    each[i] = (each[i] ^ sign) - sign;
  }
  return {each[0], each[1], each[2], each[3]};
}

DVM_WRAPPER dvm_float4 dvm_impl_convert(dvm_impl_as<dvm_float4>, const float &gradient) {
  return {gradient, 0, 0, 0};
}
DVM_WRAPPER dvm_float4 dvm_impl_convert(dvm_impl_as<dvm_float4>, const float2 &gradient) {
  return {gradient.x, gradient.y, 0, 0};
}

#ifdef DVM_CUDA_API
#include "../wrappers/textures.h"
#else
/* HIP takes any int for a boundary, numbers them otherwise, and reads zeros by default. */
struct dvm_impl_boundary {
  dvm_u32 number;
  DVM_HOST_DEVICE dvm_impl_boundary(int mode)
      : number(mode == hipBoundaryModeClamp   ? 1U
                : mode == hipBoundaryModeTrap ? 2U
                                              : 0U) {}
  DVM_HOST_DEVICE explicit operator dvm_u32() const { return number; }
};
#pragma push_macro("cudaTextureObject_t")
#pragma push_macro("cudaSurfaceObject_t")
#pragma push_macro("cudaSurfaceBoundaryMode")
#pragma push_macro("cudaBoundaryModeTrap")
#undef cudaTextureObject_t
#undef cudaSurfaceObject_t
#undef cudaSurfaceBoundaryMode
#undef cudaBoundaryModeTrap
#define cudaTextureObject_t hipTextureObject_t
#define cudaSurfaceObject_t hipSurfaceObject_t
#define cudaSurfaceBoundaryMode dvm_impl_boundary
#define cudaBoundaryModeTrap hipBoundaryModeZero
#include "../wrappers/textures.h"
#pragma pop_macro("cudaBoundaryModeTrap")
#pragma pop_macro("cudaSurfaceBoundaryMode")
#pragma pop_macro("cudaSurfaceObject_t")
#pragma pop_macro("cudaTextureObject_t")
#endif

#endif
