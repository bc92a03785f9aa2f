/* The functions of AMD's device libraries that HIP's headers declare. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_HIP_OCML_H
#define DEVMINT_CPP_HIP_OCML_H

#include "wrapping.h"

/* Its dot products take the compiler's vectors, and ours the same bytes as a word. */
template <class Lane, int count> using dvm_impl_lanes = Lane __attribute__((ext_vector_type(count)));
typedef dvm_impl_lanes<short, 2> dvm_impl_short2;
typedef dvm_impl_lanes<unsigned short, 2> dvm_impl_ushort2;
typedef dvm_impl_lanes<char, 4> dvm_impl_char4;
typedef dvm_impl_lanes<unsigned char, 4> dvm_impl_uchar4;

template <class Word, class Lane, int count>
DVM_WRAPPER Word dvm_impl_convert(dvm_impl_as<Word>, const dvm_impl_lanes<Lane, count> &x) {
  return dvm_impl_same_bytes<Word>(x);
}

#include "../wrappers/ocml.h"

#endif
