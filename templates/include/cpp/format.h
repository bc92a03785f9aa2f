/* For the classes in format/: lets a template convert to and from any number format. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_FORMAT_H
#define DEVMINT_CPP_FORMAT_H

#include "wrapping.h"

/* The type of the C API that stands for a built-in one. */
template <class T, bool = T(0.5) != T(0), bool = (T(-1) < T(0)), int = sizeof(T)>
struct dvm_impl_fixed : dvm_impl_as<T> {};
#define DVM_FIXED(Fixed) \
  template <class T> \
  struct dvm_impl_fixed<T, false, (Fixed(-1) < Fixed(1)), sizeof(Fixed)> : dvm_impl_as<Fixed> {};
DVM_FIXED(dvm_i8)
DVM_FIXED(dvm_u8)
DVM_FIXED(dvm_i16)
DVM_FIXED(dvm_u16)
DVM_FIXED(dvm_i32)
DVM_FIXED(dvm_u32)
DVM_FIXED(dvm_i64)
DVM_FIXED(dvm_u64)

template <class T, class From>
DVM_INLINE T dvm_impl_narrowed(From x, dvm_rounding mode, bool saturate) {
  return dvm_impl_narrow(dvm_impl_as<T>(), x, mode, saturate);
}
template <class To, class T> DVM_INLINE To dvm_impl_widened(T x) {
  return dvm_impl_widen(dvm_impl_as<To>(), x);
}

#endif
