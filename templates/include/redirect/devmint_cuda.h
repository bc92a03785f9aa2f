/* compat.h, for a program that uses CUDA's host API. Part of devmint. SPDX-License-Identifier: MIT
 */
#define DVM_CUDA_API 1
#include "devmint_redirects.h"
