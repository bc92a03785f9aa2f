/* Stands in for HIP's header: its host API, and the macros that programs launch kernels with. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_REDIRECT_HIP_RUNTIME_H
#define DEVMINT_REDIRECT_HIP_RUNTIME_H

#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_SPIRV__)
#define __HIP_PLATFORM_AMD__ 1
#endif
#include "../devmint_redirects.h"

#include "../../compat/extra-base.h"

#if defined(DEVMINT_REDIRECT_CUDA_LAUNCH_H) && !defined(HIP_INCLUDE_HIP_HIP_RUNTIME_API_H)
/* CUDA's vectors came first. They serve, as in HIP for NVIDIA, and HIP's dim3 is put aside. */
#define HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H
#include <hip/hip_common.h>
#undef __HIP_PLATFORM_NVCC__
#undef __HIP_PLATFORM_NVIDIA__
#define dim3 dvm_impl_hips_dim3
#define __hipPushCallConfiguration dvm_impl_hips_configuration
#include "../../cpp/hip_api.h"
#undef __hipPushCallConfiguration
#undef dim3
#else
#include "../../cpp/hip_api.h"
#endif

/* What HIP's header includes, and programs have come to rely on. */
#include <cstdint>
#include <hip/library_types.h>
#include <thread>

#if __has_include("../../wrappers/textures.h") /* a part of the library may lack it */
#include "../../cpp/textures.h"
#endif

typedef int hipLaunchParm;

#if DVM_SINGLE_SOURCE
/* clang puts these before every HIP source, so programs and HIP's own headers do not ask. */
#include <algorithm>
#include <complex>

#include "../../cpp/hip_features.h"
#if __has_include("../../wrappers/hip_runtime.h")
#include "../../cpp/hip_lanes.h"
#include "../../wrappers/hip_runtime.h"
namespace std {
using ::abort;
}
#endif
#if __has_include("../../wrappers/ocml.h")
#include "../../cpp/hip_ocml.h"
#endif
#if defined(DEVMINT_CPP_TEXTURES_H) && !defined(DVM_CUDA_API)
#include "../../cpp/texture_references.h"
#endif
#endif

#define HIP_DYNAMIC_SHARED_ATTRIBUTE
#define HIP_SYMBOL(symbol) symbol
#define HIP_DYNAMIC_SHARED(Type, name) extern __shared__ Type name[];

#define DVM_LAUNCH(kernel, blocks, threads, shared, on, ...) \
  kernel<<<(blocks), (threads), (shared), (on)>>>(__VA_ARGS__)
#define hipLaunchKernelGGL(kernel, ...) DVM_LAUNCH((kernel), __VA_ARGS__)

#include "../../cpp/hip_kernel_macros.h"

#endif

/* Outside the guard, since launch.h sets that where HIP's host API is not in use. */
#if defined(DVM_HOST_LANES) && !defined(DVM_CUDA_API) && defined(__CUDA_ARCH__)
#undef __CUDA_ARCH__
#define __HIP_DEVICE_COMPILE__ 1
#endif
#if DVM_SINGLE_SOURCE || defined(DEVMINT_SIMT_LAUNCH_TEMPLATES_H)
#include "../../cpp/hip_minmax.h"
#endif
