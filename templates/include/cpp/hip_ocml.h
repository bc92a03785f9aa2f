/* The functions of AMD's device libraries that HIP's headers declare. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_HIP_OCML_H
#define DEVMINT_CPP_HIP_OCML_H

/* Its dot products take the compiler's vectors, and ours the same bytes as a word. */
typedef short dvm_impl_short2 __attribute__((vector_size(4)));
typedef unsigned short dvm_impl_ushort2 __attribute__((vector_size(4)));
typedef char dvm_impl_char4 __attribute__((vector_size(4)));
typedef unsigned char dvm_impl_uchar4 __attribute__((vector_size(4)));

#include "../wrappers/ocml.h"

#endif
