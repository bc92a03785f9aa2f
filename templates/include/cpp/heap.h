/* For compat.h: malloc and free in device code. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_HEAP_H
#define DEVMINT_CPP_HEAP_H

#ifdef __NVPTX__
extern "C" __device__ void *malloc(__SIZE_TYPE__);
extern "C" __device__ void free(void *);
#else
#include "late_refusal.h"
DVM_DECLARE_REFUSED(void *, malloc, (__SIZE_TYPE__), malloc,
    "malloc or new is unsupported on amdgcn and spirv64: the device has no heap")
/* A virtual destructor calls this, whether or not anything is ever deleted. */
extern "C" inline __device__ void free(void *) {}
#endif

#endif
