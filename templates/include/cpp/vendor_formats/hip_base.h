/* What HIP's headers for 8, 6 and 4 bits share. The vendor may have some of them. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_VENDOR_FORMATS_HIP_BASE_H
#define DEVMINT_CPP_VENDOR_FORMATS_HIP_BASE_H

#include "classes.h"

enum hipRoundMode { hipRoundNearest, hipRoundZero, hipRoundPosInf, hipRoundMinInf };

#endif
