/* Stands in for the vendor's header. Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_REDIRECT_HIP_FP16_H
#define DEVMINT_REDIRECT_HIP_FP16_H

#include "../devmint_redirects.h"

#include "../../compat/extra-base.h"
#include "../../compat/extra-with-f16.h"

#if DVM_HAS_HIPS_FORMS
typedef _Float16 _Float16_2 __attribute__((ext_vector_type(2)));
#if __has_include("../../wrappers/ocml_half.h")
#include "../../wrappers/ocml_half.h"
#endif
#endif

#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000U)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000U)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001U)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3c00U)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7bffU)
#define HIPRT_INF_FP16 __ushort_as_half(0x7c00U)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7fffU)

#endif
