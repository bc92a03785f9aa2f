/* For compiler.h: how wide a warp and its masks are. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_WARP_WIDTH_H
#define DEVMINT_WARP_WIDTH_H

/* DEVMINT_HOST_WARP gives the host the blocks and warps of launch.h. A compile for a GPU ignores
 * it, so that a project can pass one set of flags. The bitcode has only the host of one thread. */
#if defined(DEVMINT_HOST_WARP) && !DVM_SINGLE_SOURCE && !defined(DEVMINT_BUILD_BITCODE) && \
    !defined(__NVPTX__) && !defined(__AMDGCN__) && !defined(__SPIRV64__)
#if DEVMINT_HOST_WARP + 0 == 32
#define DVM_HOST_LANES 32
#elif DEVMINT_HOST_WARP + 0 == 64
#define DVM_HOST_LANES 64
#else
#error "DEVMINT_HOST_WARP must be 32 or 64."
#define DVM_HOST_LANES 32
#endif
#undef DEVMINT_BITCODE
#endif

/* A warp's lanes, where every pass of the compile knows them. HIP's host pass cannot see the
 * processor and takes 64, so the device pass has a constant only where it agrees. */
#if defined(__NVPTX__) || defined(__CUDACC__) || defined(__CUDA__)
#define DVM_WARP_SIZE 32
#elif defined(__GFX6__) || defined(__GFX7__) || defined(__GFX8__) || defined(__GFX9__)
#define DVM_WARP_SIZE 64
#elif defined(DVM_HOST_LANES)
#define DVM_WARP_SIZE DVM_HOST_LANES
#elif !defined(__AMDGCN__) && !defined(__SPIRV64__)
#define DVM_WARP_SIZE 1
#elif defined(DEVMINT_WARP_SIZE)
#define DVM_WARP_SIZE DEVMINT_WARP_SIZE
#elif defined(__SPIRV64__) && DVM_SINGLE_SOURCE && defined(DEVMINT_CPP_LANGUAGE_H) && \
    (__clang_major__ >= 22 || defined(DVM_CONFIGURED)) /* see DVM_ASKS_FOR_LANES */
#define DVM_WARP_SIZE 32
#elif DVM_HOST_PASS && defined(__AMDGCN__)
#define DVM_WARP_SIZE 64
#endif
#if defined(DEVMINT_WARP_SIZE) && DVM_WARP_SIZE != 1 && DVM_WARP_SIZE != DEVMINT_WARP_SIZE
#error "DEVMINT_WARP_SIZE is not the size of this processor's warps."
#endif

/* An OpenCL runtime chooses the sub-group's size, often 8 or 16, unless the kernel asks for one.
 * So a stated size goes into every way of writing a kernel. cpp/language.h has __global__. */
#if DVM_HOST_PASS || (DVM_SINGLE_SOURCE && defined(__clang__) && __clang_major__ < 22)
#define DVM_ASKS_FOR_LANES /* an older clang refuses it in HIP, and leaves it to chipStar */
#else
#define DVM_ASKS_FOR_LANES __attribute__((intel_reqd_sub_group_size(DVM_WARP_SIZE)))
#endif
#if defined(__SPIRV64__) && defined(DEVMINT_WARP_SIZE)
#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_CPP_VERSION__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#define __kernel __kernel DVM_ASKS_FOR_LANES
#define kernel __kernel
#pragma clang diagnostic pop
#elif DVM_SINGLE_SOURCE
#undef __global__
#define __global__ __attribute__((global)) DVM_ASKS_FOR_LANES
#else
// clang-format off
#define device_kernel _Pragma("GCC error \"In plain C or C++, clang cannot make a kernel ask for \
DEVMINT_WARP_SIZE lanes. Write the kernel in OpenCL C, or call dvm_warp_size().\"") device_kernel
// clang-format on
#define __device_kernel__ device_kernel
#endif
#endif

/* Whether the device's warps may have more than 32 lanes, in both passes. */
#if defined(DVM_HOST_LANES)
#define DVM_MAY_BE_WIDE (DVM_HOST_LANES > 32)
#elif defined(__SPIRV64__) && defined(DEVMINT_WARP_SIZE)
#define DVM_MAY_BE_WIDE (DEVMINT_WARP_SIZE > 32)
#elif (defined(__SPIRV64__) && !DVM_SINGLE_SOURCE) || defined(__AMDGCN__)
#define DVM_MAY_BE_WIDE 1
#else
#define DVM_MAY_BE_WIDE 0
#endif

/* A source is CUDA if its configuration file says so, or if it starts with a header of CUDA's. */
#if defined(__HIP__) && (defined(DEVMINT_CUDA_SOURCE) || defined(DVM_CUDA_API))
#define DVM_IS_CUDA_AS_HIP 1
#else
#define DVM_IS_CUDA_AS_HIP 0
#endif
#if DVM_IS_CUDA_AS_HIP && DVM_MAY_BE_WIDE
#define DVM_SPLITS_WARPS
#endif

#define DVM_FULL_MASK (~(DVM_UINT64_TYPE)0)

/* The result of a function to which CUDA gives 32 bits, and of one to which HIP gives 64. */
#if DVM_MAY_BE_WIDE && !DVM_IS_CUDA_AS_HIP
#define DVM_LANES_TYPE unsigned long long
#else
#define DVM_LANES_TYPE unsigned int
#endif
#if (DVM_MAY_BE_WIDE || defined(__SPIRV64__)) && !DVM_IS_CUDA_AS_HIP
#define DVM_WIDEST_MASK_TYPE unsigned long long
#else
#define DVM_WIDEST_MASK_TYPE unsigned int
#endif

#endif
