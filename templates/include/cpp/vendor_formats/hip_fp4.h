/* HIP's names for its 4-bit floats. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_VENDOR_FORMATS_HIP_FP4_H
#define DEVMINT_CPP_VENDOR_FORMATS_HIP_FP4_H

#include "../../format/converters/e2m1.h"
#include "hip_base.h"

typedef unsigned char __hip_fp4_storage_t;
typedef unsigned char __hip_fp4x2_storage_t;
typedef unsigned short __hip_fp4x4_storage_t;

enum __hip_fp4_interpretation_t { __HIP_E2M1 };

#include "../../wrappers/hip_fp4.h"

DVM_FORMAT_CLASSES(
    hip, Whole, __hip_fp4_e2m1, __hip_fp4x2_e2m1, __hip_fp4x4_e2m1, e2m1, DVM_ROUNDING_RN)

#endif
