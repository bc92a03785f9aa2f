/* With this folder on the include path, a program that includes a vendor's runtime header gets
 * compat.h and the vendor's host API alone. compat.h looks for this file to know that. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_REDIRECTS_H
#define DEVMINT_REDIRECTS_H

#if defined(__HIP__) && defined(__SPIRV64__) && !defined(__HIP_PLATFORM_SPIRV__) && \
    !defined(DEVMINT_NO___trap) && !defined(DEVMINT_COMPAT_BASE_H)
#define DEVMINT_NO___trap
#include "../cpp/late_refusal.h"
DVM_DECLARE_REFUSED(void, __trap, (), trap,
    "__trap is unsupported on spirv64: no instruction of a kernel can stop it")
#endif

#ifndef DVM_CONFIGURED
#include "../compat.h"
#else
#if defined(__clang__) && !defined(DVM_WARNS)
#pragma clang system_header /* so that clang does not search every function for warnings */
#endif
#include "../compat/base.h"
#endif

#if DVM_SINGLE_SOURCE && __has_include("../wrappers/classifiers.h")
#include "../wrappers/classifiers.h"
#endif

#endif
