/* For the headers in wrappers/: how a value passes between a vendor's type and an op's. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_WRAPPING_H
#define DEVMINT_CPP_WRAPPING_H

#include "../types.h"
#include "late_refusal.h"

#ifdef __OPTIMIZE__
#define DVM_WRAPPER DVM_INLINE
#else
#define DVM_WRAPPER DVM_INLINE DVM_ALWAYS_INLINE
#endif

template <class T> struct dvm_impl_as {
  typedef T type;
};

/* To or from a struct. It keeps its bytes, unless a header adds an overload. */
template <class To, class From> DVM_WRAPPER To dvm_impl_convert(dvm_impl_as<To>, const From &x) {
  return dvm_impl_same_bytes<To>(x);
}
#define DVM_AS(To, ...) dvm_impl_convert(dvm_impl_as<To>(), __VA_ARGS__)

#endif
