/* HIP's host API. It would redefine the qualifiers, as nothing if the language is not HIP. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_HIP_API_H
#define DEVMINT_CPP_HIP_API_H

/* From C++20 on it reaches clang's <new>, which calls malloc and declares none. */
#if DVM_SINGLE_SOURCE
#include "heap.h"
#include <stdlib.h>
#endif

/* chipStar's host API and its compiler's wrapper would bring its device functions too. */
#ifdef __HIP_PLATFORM_SPIRV__
#define HIP_H
#define HIP_INCLUDE_HIP_SPIRV_MATHLIB_H
#define SPIRV_HIP_RUNTIME_H
#define __HIP_CLANG_ONLY__ DVM_SINGLE_SOURCE
#endif

#pragma push_macro("__host__")
#pragma push_macro("__device__")
#pragma push_macro("__global__")
#pragma push_macro("__shared__")
#pragma push_macro("__constant__")
#pragma push_macro("__launch_bounds__")
#pragma push_macro("__NVCC__")
#ifdef __HIP_PLATFORM_SPIRV__
#undef __NVCC__
#include <chipStarConfig.hh>
#include <hip/spirv_hip_host_defines.h>
#endif
#include <hip/hip_runtime_api.h>
#pragma pop_macro("__NVCC__")
#pragma pop_macro("__launch_bounds__")
#pragma pop_macro("__constant__")
#pragma pop_macro("__shared__")
#pragma pop_macro("__global__")
#pragma pop_macro("__device__")
#pragma pop_macro("__host__")

/* HIP's vectors are classes, which a bit cast may refuse. */
#undef DVM_VECTOR_CAST
#define DVM_VECTOR_CAST(To, value) dvm_impl_same_bytes<To>(value)

#endif
