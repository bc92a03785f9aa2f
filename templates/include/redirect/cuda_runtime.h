/* Stands in for CUDA's header: its host API, and what <<<>>> calls. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_REDIRECT_CUDA_RUNTIME_H
#define DEVMINT_REDIRECT_CUDA_RUNTIME_H
#pragma GCC system_header

#include "devmint_cuda.h"

#ifdef __HIP_PLATFORM_SPIRV__
/* chipStar spells CUDA's host API in HIP's. It would give the host pass an architecture too. */
#pragma push_macro("__CUDA_ARCH__")
#include_next <cuda_runtime.h>
#pragma pop_macro("__CUDA_ARCH__")
#else
/* With __CUDACC__, the first would refuse a new clang, and the second would declare the runtime's
 * device side, which only relocatable code can link. */
#pragma push_macro("__CUDACC__")
#undef __CUDACC__
#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <crt/host_config.h>
#undef __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <cuda_runtime_api.h>
#pragma pop_macro("__CUDACC__")

/* Programs ask nvcc's version to learn what the toolkit has, and would take their oldest path. */
#if DVM_SINGLE_SOURCE && !defined(__CUDACC_VER_MAJOR__)
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#endif

#if defined(__CUDA__) && defined(__CLANG_RDC__)
#define __CUDACC_RDC__ 1
#undef __CUDA_DEVICE_RUNTIME_API_H__
#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
/* clang's host pass reads kernels too, but the header declares this side only for a device. */
#pragma push_macro("__CUDA_ARCH__")
#ifndef __CUDA_ARCH__
#define __CUDA_ARCH__ DVM_CUDA_LEVEL
#endif
#include <cuda_device_runtime_api.h>
#pragma pop_macro("__CUDA_ARCH__")
#undef __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#endif

#include "devmint_cuda_graphs.h"
#include "devmint_cuda_launch.h"

/* The typed forms of the host API. devmint_cuda.h has closed the device headers that this names. */
#include_next <cuda_runtime.h>

/* A part of the library may lack these families. */
#if DVM_SINGLE_SOURCE && __has_include("../wrappers/clusters.h")
#include "../wrappers/clusters.h"
#endif
#if DVM_SINGLE_SOURCE && __has_include("../wrappers/old_names.h")
#include "../wrappers/old_names.h"
#endif
#if DVM_SINGLE_SOURCE && __has_include("../wrappers/builtin_atomics.h")
#include "../cpp/nvcc_builtins.h"
#include "../wrappers/builtin_atomics.h"
#endif
#if __has_include("../wrappers/textures.h")
#include "../cpp/textures.h"
#endif
#endif

/* Only NVIDIA's profiler has such counters. */
#if DVM_TARGET_NVPTX
#define __prof_trigger(counter) __asm__ volatile("pmevent %0;" ::"i"(counter))
#else
#define __prof_trigger(counter) ((void)(counter))
#endif

#include <ctype.h>
#include <limits.h>
#include <stdint.h>

#endif
