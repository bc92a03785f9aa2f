/* HIP's names for its 8-bit floats. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_VENDOR_FORMATS_HIP_FP8_H
#define DEVMINT_CPP_VENDOR_FORMATS_HIP_FP8_H

#include "../../format/converters/e4m3.h"
#include "../../format/converters/e4m3fnuz.h"
#include "../../format/converters/e5m2.h"
#include "../../format/converters/e5m2fnuz.h"
#include "hip_base.h"

/* Programs choose their format by these. As in HIP, a chip with instructions for one kind has only
 * that kind's macro at 1, though here both kinds work everywhere. */
#if DVM_TARGET_AMDGCN && defined(__gfx942__)
#define HIP_FP8_TYPE_OCP 0
#define HIP_FP8_TYPE_FNUZ 1
#elif DVM_TARGET_AMDGCN && (defined(__gfx950__) || defined(__GFX12__))
#define HIP_FP8_TYPE_OCP 1
#define HIP_FP8_TYPE_FNUZ 0
#else
#define HIP_FP8_TYPE_OCP 1
#define HIP_FP8_TYPE_FNUZ 1
#endif
#define HIP_FP8_CVT_FAST_PATH (HIP_FP8_TYPE_OCP != HIP_FP8_TYPE_FNUZ)

typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned int __hip_fp8x4_storage_t;

enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };
enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };

#include "../../wrappers/hip_fp8.h"

DVM_FORMAT_CLASSES(
    hip, Whole, __hip_fp8_e4m3, __hip_fp8x2_e4m3, __hip_fp8x4_e4m3, e4m3, DVM_ROUNDING_RN)
DVM_FORMAT_CLASSES(
    hip, Whole, __hip_fp8_e5m2, __hip_fp8x2_e5m2, __hip_fp8x4_e5m2, e5m2, DVM_ROUNDING_RN)
DVM_FORMAT_CLASSES(hip, Whole, __hip_fp8_e4m3_fnuz, __hip_fp8x2_e4m3_fnuz, __hip_fp8x4_e4m3_fnuz,
    e4m3fnuz, DVM_ROUNDING_RN)
DVM_FORMAT_CLASSES(hip, Whole, __hip_fp8_e5m2_fnuz, __hip_fp8x2_e5m2_fnuz, __hip_fp8x4_e5m2_fnuz,
    e5m2fnuz, DVM_ROUNDING_RN)

#endif
