/* What the configuration files put before every source, as nvcc does with <cuda_runtime.h>. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_REDIRECT_START_H
#define DEVMINT_REDIRECT_START_H

/* Each redirect then gives only what the vendor's header of its name does. */
#define DVM_CONFIGURED 1

/* HIP's bfloat16 is CUDA's class here, even where a program declares it ahead of its header. */
#if defined(__HIP__) || defined(DEVMINT_HIP_SOURCE)
typedef struct __nv_bfloat16 __hip_bfloat16;
typedef struct __nv_bfloat162 __hip_bfloat162;
#define __hip_bfloat16 __nv_bfloat16
#define __hip_bfloat162 __nv_bfloat162
#endif

#if !defined(__CUDA__) && !defined(__HIP__)
/* A project's plain C and C++ files get only what they include. */
#elif defined(DEVMINT_CUDA_SOURCE) || (defined(__CUDA__) && !defined(DEVMINT_HIP_SOURCE))
#include "devmint_cuda.h"
#if __has_include(<cuda_runtime_api.h>)
#include "cuda_runtime.h"
#endif
#elif __has_include(<hip/hip_runtime_api.h>)
#include "hip/hip_runtime.h"
#ifdef __CHIP_CUDA_COMPATIBILITY__ /* chipStar's cucc */
#include "cuda_runtime.h"
#endif
#else
#include "devmint_redirects.h"
#endif

#endif
