/* HIP's older reads, through a variable of type texture<>. Binding one puts an object into it. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_TEXTURE_REFERENCES_H
#define DEVMINT_CPP_TEXTURE_REFERENCES_H

#include "textures.h"

/* What a texel of type T is read as: itself, or a float for each channel. */
template <class T, hipTextureReadMode> struct dvm_impl_read_as {
  typedef T type;
};

template <class T> struct dvm_impl_read_as<T, hipReadModeNormalizedFloat> {
  typedef float type;
};

template <class Channel, unsigned count>
struct dvm_impl_read_as<HIP_vector_type<Channel, count>, hipReadModeNormalizedFloat> {
  typedef HIP_vector_type<float, count> type;
};

template <class Reference> struct dvm_impl_reads {};
template <class T, int shape, hipTextureReadMode mode>
struct dvm_impl_reads<texture<T, shape, mode>> : dvm_impl_read_as<T, mode> {
  typedef typename dvm_impl_read_as<typename dvm_impl_channel<T>::type, mode>::type channel;
};

template <class Reference> using dvm_impl_sampled = typename dvm_impl_reads<Reference>::type;
template <class Reference>
using dvm_impl_gathered = HIP_vector_type<typename dvm_impl_reads<Reference>::channel, 4>;

template <class T, int shape, hipTextureReadMode mode>
DVM_WRAPPER dvm_u64 dvm_impl_convert(dvm_impl_as<dvm_u64>, const texture<T, shape, mode> &bound) {
  static_assert(sizeof(T) && !DVM_TARGET_NVPTX,
      "texture references are unsupported on nvptx: CUDA has dropped them, so use an object");
  return (dvm_u64)bound.textureObject;
}

#include "../wrappers/texture_references.h"

#endif
