/* What CUDA's headers for 8, 6 and 4 bits share. The vendor may have some of them. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_VENDOR_FORMATS_CUDA_BASE_H
#define DEVMINT_CPP_VENDOR_FORMATS_CUDA_BASE_H

#include "classes.h"

#ifndef __DEVICE_TYPES_H__
enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };
#endif

#endif
