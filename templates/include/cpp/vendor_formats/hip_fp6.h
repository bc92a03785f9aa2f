/* HIP's names for its 6-bit floats. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_VENDOR_FORMATS_HIP_FP6_H
#define DEVMINT_CPP_VENDOR_FORMATS_HIP_FP6_H

#include "../../format/converters/e2m3.h"
#include "../../format/converters/e3m2.h"
#include "hip_base.h"

typedef unsigned char __hip_fp6_storage_t;
typedef unsigned short __hip_fp6x2_storage_t;
typedef unsigned int __hip_fp6x4_storage_t;

enum __hip_fp6_interpretation_t { __HIP_E3M2, __HIP_E2M3 };

#include "../../wrappers/hip_fp6.h"

DVM_FORMAT_CLASSES(
    hip, Whole, __hip_fp6_e3m2, __hip_fp6x2_e3m2, __hip_fp6x4_e3m2, e3m2, DVM_ROUNDING_RN)
DVM_FORMAT_CLASSES(
    hip, Whole, __hip_fp6_e2m3, __hip_fp6x2_e2m3, __hip_fp6x4_e2m3, e2m3, DVM_ROUNDING_RN)

#endif
