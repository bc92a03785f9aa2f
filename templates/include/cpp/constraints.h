/* For C++ overloads: template parameters that exist only for some arguments. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_CONSTRAINTS_H
#define DEVMINT_CPP_CONSTRAINTS_H

extern "C++" {
template <bool> struct dvm_impl_if {};
template <> struct dvm_impl_if<true> {
  typedef int type;
};

template <class Given, class Wanted> struct dvm_impl_same : dvm_impl_if<false> {};
template <class Both> struct dvm_impl_same<Both, Both> : dvm_impl_if<true> {};

template <class To, class From> DVM_INLINE To dvm_impl_same_bytes(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "these types differ in size");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}
}

/* To or from one of CUDA's or HIP's vectors. HIP's are classes, which a bit cast may refuse. */
#if defined(__clang__) && defined(__CUDA__) && !defined(__HIP_PLATFORM_AMD__)
#define DVM_VECTOR_CAST(To, value) DVM_BIT_CAST(To, value)
#else
#define DVM_VECTOR_CAST(To, value) dvm_impl_same_bytes<To>(value)
#endif

#define DVM_EXACTLY(Given, Wanted) typename dvm_impl_same<Given, Wanted>::type = 0

/* An integer as large as Wanted. */
#define DVM_SIZED_AS(Given, Wanted) \
  typename dvm_impl_if<sizeof(Given() % 1) == sizeof(Wanted)>::type = 0

/* Any arithmetic type but long double. */
#define DVM_PROMOTES(Given) \
  typename dvm_impl_if<!__is_class(Given)>::type = 0, DVM_EXACTLY(decltype(Given() + 0.0), double)

#endif
