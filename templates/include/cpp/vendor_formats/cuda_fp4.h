/* CUDA's names for its 4-bit floats. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_VENDOR_FORMATS_CUDA_FP4_H
#define DEVMINT_CPP_VENDOR_FORMATS_CUDA_FP4_H

#include "../../format/converters/e2m1.h"
#include "cuda_base.h"

typedef unsigned char __nv_fp4_storage_t;
typedef unsigned char __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp4x4_storage_t;

enum __nv_fp4_interpretation_t { __NV_E2M1 };

#include "../../wrappers/cuda_fp4.h"

#if defined(__CUDA_NO_FP4_CONVERSIONS__)
#define DVM_FP4_LEVEL Bare
#elif defined(__CUDA_NO_FP4_CONVERSION_OPERATORS__)
#define DVM_FP4_LEVEL Made
#else
#define DVM_FP4_LEVEL Whole
#endif
DVM_FORMAT_CLASSES(
    nv, DVM_FP4_LEVEL, __nv_fp4_e2m1, __nv_fp4x2_e2m1, __nv_fp4x4_e2m1, e2m1, DVM_ROUNDING_RN)

#endif
