/* compat.h, for a program that uses CUDA's host API. Part of devmint. SPDX-License-Identifier: MIT
 */
#if defined(DEVMINT_LEAN) && !defined(DVM_CUDA_API) && defined(HIP_INCLUDE_HIP_HIP_RUNTIME_API_H)
#error "This source got HIP's types. Compile CUDA sources with cuda-<target>.cfg."
#endif

#define DVM_CUDA_API 1
#include "devmint_redirects.h"
