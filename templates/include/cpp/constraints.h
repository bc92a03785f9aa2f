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

/* These are classes so that their tests are parsed here, and not in every overload. */
template <class Given, class Wanted, class Always> struct dvm_impl_as_large {};
template <class Given, class Wanted>
struct dvm_impl_as_large<Given, Wanted,
    typename dvm_impl_if<sizeof(Given() % 1) == sizeof(Wanted)>::type> : dvm_impl_if<true> {};
template <class Given, class Wanted>
struct dvm_impl_sized_as : dvm_impl_as_large<Given, Wanted, int> {};

template <class Given, bool IsClass, class Sum> struct dvm_impl_adds_up_to {};
template <class Given>
struct dvm_impl_adds_up_to<Given, false, decltype(Given() + 0.0)> : dvm_impl_if<true> {};
template <class Given>
struct dvm_impl_promotes : dvm_impl_adds_up_to<Given, __is_class(Given), double> {};

template <class Given> struct dvm_impl_no_float : dvm_impl_if<true> {};
template <> struct dvm_impl_no_float<float> {};

template <class Given, class Wanted, bool = __is_class(Given), class = int>
struct dvm_impl_promotes_to : dvm_impl_same<Given, Wanted> {};
template <class Given, class Wanted>
struct dvm_impl_promotes_to<Given, Wanted, false, decltype(void(Given() % 1), 0)>
    : dvm_impl_same<decltype(+Given()), Wanted> {};

template <class To, class From> DVM_INLINE To dvm_impl_same_bytes(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "these types differ in size");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}
}

#define DVM_EXACTLY(Given, Wanted) typename dvm_impl_same<Given, Wanted>::type = 0

/* An integer as large as Wanted. */
#define DVM_SIZED_AS(Given, Wanted) typename dvm_impl_sized_as<Given, Wanted>::type = 0

/* Any arithmetic type but long double. */
#define DVM_PROMOTES(Given) typename dvm_impl_promotes<Given>::type = 0
#define DVM_IS_NO_FLOAT(Given) typename dvm_impl_no_float<Given>::type = 0

/* Wanted itself, or an integer that becomes one by promotion. */
#define DVM_PROMOTES_TO(Given, Wanted) typename dvm_impl_promotes_to<Given, Wanted>::type = 0

/* A last pack of parameters that stays empty, with which a template loses a tie with any other. */
#define DVM_NOTHING_MORE(Pack) typename dvm_impl_if<sizeof...(Pack) == 0>::type = 0

/* To or from a vector that may be a vendor's. hip_api.h has its own. */
#define DVM_VECTOR_CAST(To, value) DVM_BIT_CAST(To, value)

#endif
