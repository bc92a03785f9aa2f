/* For compat.h: the qualifiers of CUDA and HIP, and whose vector types to use. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_LANGUAGE_H
#define DEVMINT_CPP_LANGUAGE_H

#ifndef __cplusplus
#error "<devmint/compat.h> is C++. In C, include <devmint/devmint.h>."
#endif
#if (defined(__NVCC__) && !defined(__HIP__)) || defined(__CUDACC_RTC__)
#error "nvcc and NVRTC bring CUDA's own names. Beside them, include <devmint/fill.h>."
#endif

#include "../config.h"

#if DVM_UNDER_CHIPSTAR
#include "chipstar.h"
#endif

#if DVM_SINGLE_SOURCE
#define DVM_QUALIFIER(name) __attribute__((name))
#else
#define DVM_QUALIFIER(name)
#endif
#ifndef __host__
#define __host__ DVM_QUALIFIER(host)
#endif
#ifndef __device__
#define __device__ DVM_QUALIFIER(device)
#endif
#if DVM_SINGLE_SOURCE && DVM_DEVICE_IS_SPIRV64 && !defined(DVM_WARP_SIZE)
#define DVM_WARP_SIZE 32 /* a header of the C API came first */
#endif
#if DVM_SINGLE_SOURCE && DVM_TARGET_SPIRV64
/* Every kernel asks for its lanes, since its calls across a warp may lie in another file. */
#undef __global__
/* clang would put a calling convention of its own in a kernel's type, which no pointer to a
 * function has. Given one that the target lacks, it takes the usual one instead. */
#pragma clang diagnostic ignored "-Wignored-attributes"
#define __global__ __attribute__((global, pascal)) DVM_ASKS_FOR_LANES
#elif !defined(__global__)
#define __global__ DVM_QUALIFIER(global)
#endif
#if !defined(__shared__) && DVM_SINGLE_SOURCE && DVM_TARGET_SPIRV64 && !DVM_UNDER_CHIPSTAR && \
    !defined(DEVMINT_SPIRV_DYNAMIC_SHARED)
/* LLVM would make one element of an extern array, and this attribute is an error on such a one. */
#define __shared__ __attribute__((shared, loader_uninitialized))
#elif !defined(__shared__)
#define __shared__ DVM_QUALIFIER(shared)
#endif
#ifndef __constant__
#define __constant__ DVM_QUALIFIER(constant)
#endif
#ifndef __managed__
#define __managed__ DVM_QUALIFIER(managed)
#endif
#if !defined(__grid_constant__) && defined(__CUDA__)
#define __grid_constant__ __attribute__((grid_constant))
#elif !defined(__grid_constant__)
#define __grid_constant__
#endif

/* Under a configuration file, CUDA for NVIDIA leaves compat/extra-*.h to compat.h and HIP's
 * headers. */
#if defined(DVM_CONFIGURED) && defined(__CUDA__)
#define DVM_WITHOUT_EXTRAS 1
#else
#define DVM_WITHOUT_EXTRAS 0
#endif

/* Plain C++ for a GPU has no C library, unless OpenMP lends it the host's. */
#if !DVM_SINGLE_SOURCE && (DVM_TARGET_HOST || defined(_OPENMP))
#define DVM_LIBC_IS_THE_HOSTS 1
#else
#define DVM_LIBC_IS_THE_HOSTS 0
#endif

#include "hide_macros.h"

/* A vendor's host API defines dim3 and the vectors too, so if the program can go on to include one,
 * they come from there. HIP's needs a platform, which the redirects name by themselves. */
#if defined(__HIP__) && !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_SPIRV__) && \
    !defined(DVM_CUDA_API) && __has_include(<devmint_redirects.h>)
#define __HIP_PLATFORM_AMD__ 1
#endif
#if defined(DEVMINT_OWN_VECTORS) || !(DVM_SINGLE_SOURCE || DVM_LIBC_IS_THE_HOSTS)
#define DVM_OWN_VECTORS 1
#elif (defined(__HIP_PLATFORM_AMD__) || defined(__HIP_PLATFORM_SPIRV__)) && \
    __has_include(<hip/hip_runtime_api.h>)
#include "hip_api.h"
#define DVM_OWN_VECTORS 0
#elif (!defined(__HIP__) || defined(DVM_CUDA_API)) && __has_include(<cuda_runtime_api.h>)
#include <vector_functions.h>
#define DVM_OWN_VECTORS 0
#else
#define DVM_OWN_VECTORS 1
#endif

#include "restore_macros.h"

/* A program may take threadIdx and warpSize from clang's header, before compat.h or after it. */
#ifdef __CUDA_BUILTIN_VARS_H
#define DVM_CLANGS_VARIABLES 1
#else
#define DVM_CLANGS_VARIABLES 0
#define __CUDA_BUILTIN_VARS_H
#endif

#if defined(__CUDA__) && !defined(__CUDACC__)
#define __CUDACC__ 1
#endif

/* __noinline__ is a keyword of clang's in CUDA and HIP. As a macro it would break libstdc++. */
#ifndef __forceinline__
#define __forceinline__ inline __attribute__((always_inline))
#endif
#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
#ifndef __launch_bounds__
#if DVM_SINGLE_SOURCE && defined(__AMDGCN__)
/* No macro, which would split a template's arguments at their commas. */
constexpr unsigned dvm_impl_most_threads(unsigned threads, unsigned = 0, unsigned = 0) {
  return threads;
}
/* HIP counts the waves of a SIMD. CUDA counts the blocks of a processor, which has four SIMDs. */
constexpr unsigned dvm_impl_least_waves(unsigned threads, unsigned least = 0, unsigned = 0) {
  return DVM_IS_CUDA_AS_HIP ? threads * least / (4 * 64) : least;
}
#define __launch_bounds__(...) \
  __attribute__((amdgpu_flat_work_group_size(1, dvm_impl_most_threads(__VA_ARGS__)), \
      amdgpu_waves_per_eu(dvm_impl_least_waves(__VA_ARGS__))))
#else
#define __launch_bounds__(...) DVM_QUALIFIER(launch_bounds(__VA_ARGS__))
#endif
#endif

#ifndef __maxnreg__
#define __maxnreg__(registers) /* a hint, for which clang has no attribute */
#endif
#if !defined(__cluster_dims__) && DVM_SINGLE_SOURCE
#define __cluster_dims__(...) __attribute__((cluster_dims(__VA_ARGS__)))
#endif

/* Always inlined: SPIR-V tools take a function with one of these names for OpenCL's own. */
#ifdef __OPTIMIZE__
#define DVM_COMPAT DVM_INLINE
#else
#define DVM_COMPAT DVM_INLINE DVM_ALWAYS_INLINE
#endif
#define DVM_COMPAT_LIBC static inline __device__ DVM_ALWAYS_INLINE
#define DVM_COMPAT_HOST static inline __host__

#include "weak.h"

#endif
