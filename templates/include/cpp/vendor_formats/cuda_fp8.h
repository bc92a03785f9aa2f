/* CUDA's names for its 8-bit floats. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_VENDOR_FORMATS_CUDA_FP8_H
#define DEVMINT_CPP_VENDOR_FORMATS_CUDA_FP8_H

#include "../../format/converters/e4m3.h"
#include "../../format/converters/e5m2.h"
#include "../../format/converters/e8m0.h"
#include "cuda_base.h"

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;

enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };

#include "../../wrappers/cuda_fp8.h"

#if defined(__CUDA_NO_FP8_CONVERSIONS__)
#define DVM_FP8_LEVEL Bare
#elif defined(__CUDA_NO_FP8_CONVERSION_OPERATORS__)
#define DVM_FP8_LEVEL Made
#else
#define DVM_FP8_LEVEL Whole
#endif
DVM_FORMAT_CLASSES(
    nv, DVM_FP8_LEVEL, __nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3, e4m3, DVM_ROUNDING_RN)
DVM_FORMAT_CLASSES(
    nv, DVM_FP8_LEVEL, __nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2, e5m2, DVM_ROUNDING_RN)
DVM_FORMAT_CLASSES(
    nv, DVM_FP8_LEVEL, __nv_fp8_e8m0, __nv_fp8x2_e8m0, __nv_fp8x4_e8m0, e8m0, DVM_ROUNDING_RU)

#endif
