/* compat.h, for a program that uses CUDA's host API. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_REDIRECT_CUDA_H
#define DEVMINT_REDIRECT_CUDA_H

/* Where HIP's host API came first, CUDA's makes do with HIP's vectors. */
#if defined(HIP_INCLUDE_HIP_HIP_RUNTIME_API_H) && !defined(__VECTOR_TYPES_H__)
#define __VECTOR_TYPES_H__
#define __VECTOR_FUNCTIONS_H__
#if defined(DVM_CONFIGURED) && defined(__HIP__) && !defined(DEVMINT_HIP_SOURCE) && \
    !defined(__HIP_PLATFORM_SPIRV__)
#pragma message("This has HIP's types. A CUDA source gets CUDA's under cuda-<target>.cfg.")
#endif
#endif

#define DVM_CUDA_API 1
#include "devmint_redirects.h"

/* Programs hide their kernels behind these. They come after devmint has found its target. */
#ifdef __HIP__
#ifndef __CUDACC__
#define __CUDACC__ 1
#endif
#ifndef DEVMINT_CUDA_ARCH
#define DEVMINT_CUDA_ARCH 800
#endif
#if !DVM_HOST_PASS && !defined(__CUDA_ARCH__)
#define __CUDA_ARCH__ DEVMINT_CUDA_ARCH
#endif
#endif

#if !defined(__CUDA__) || !defined(__CLANG_RDC__)
#define DVM_WITHOUT_DEVICE_RUNTIME
#endif

/* A quoted #include in the toolkit finds the toolkit's file before any redirect. These are the
 * include guards of those that devmint replaces. */
#define __COMMON_FUNCTIONS_H__
#define __DEVICE_ATOMIC_FUNCTIONS_H__
#define __DEVICE_DOUBLE_FUNCTIONS_H__
#define __DEVICE_FUNCTIONS_H__
#define __DEVICE_LAUNCH_PARAMETERS_H__
#define __MATH_FUNCTIONS_H__
#define __SM_20_ATOMIC_FUNCTIONS_H__
#define __SM_20_INTRINSICS_H__
#define __SM_30_INTRINSICS_H__
#define __SM_32_ATOMIC_FUNCTIONS_H__
#define __SM_32_INTRINSICS_H__
#define __SM_35_ATOMIC_FUNCTIONS_H__
#define __SM_35_INTRINSICS_H__
#define __SM_60_ATOMIC_FUNCTIONS_H__
#define __SM_61_INTRINSICS_H__
#define __SURFACE_INDIRECT_FUNCTIONS_H__
#define __TEXTURE_INDIRECT_FUNCTIONS_H__

#endif
