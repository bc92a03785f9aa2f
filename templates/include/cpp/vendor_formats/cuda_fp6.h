/* CUDA's names for its 6-bit floats. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_VENDOR_FORMATS_CUDA_FP6_H
#define DEVMINT_CPP_VENDOR_FORMATS_CUDA_FP6_H

#include "../../format/converters/e2m3.h"
#include "../../format/converters/e3m2.h"
#include "cuda_base.h"

typedef unsigned char __nv_fp6_storage_t;
typedef unsigned short __nv_fp6x2_storage_t;
typedef unsigned int __nv_fp6x4_storage_t;

enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 };

#include "../../wrappers/cuda_fp6.h"

#if defined(__CUDA_NO_FP6_CONVERSIONS__)
#define DVM_FP6_LEVEL Bare
#elif defined(__CUDA_NO_FP6_CONVERSION_OPERATORS__)
#define DVM_FP6_LEVEL Made
#else
#define DVM_FP6_LEVEL Whole
#endif
DVM_FORMAT_CLASSES(
    nv, DVM_FP6_LEVEL, __nv_fp6_e2m3, __nv_fp6x2_e2m3, __nv_fp6x4_e2m3, e2m3, DVM_ROUNDING_RN)
DVM_FORMAT_CLASSES(
    nv, DVM_FP6_LEVEL, __nv_fp6_e3m2, __nv_fp6x2_e3m2, __nv_fp6x4_e3m2, e3m2, DVM_ROUNDING_RN)

#endif
