/* What the classes of half, bfloat16 and their kin have in common. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_SMALL_FLOATS_H
#define DEVMINT_CPP_SMALL_FLOATS_H

#include "weak.h"

/* CUDA's name for the bits, which libcu++ uses. */
#if defined(__clang__) && (defined(__CUDA__) || defined(__HIP__)) && __cplusplus >= 201402L
#define DVM_CUDAS_BITS \
  DVM_HOST_DEVICE constexpr decltype(bits) dvm_get() const { \
    return bits; \
  } \
  DVM_HOST_DEVICE constexpr void dvm_put(decltype(bits) given) { \
    bits = given; \
  } \
  __declspec(property(get = dvm_get, put = dvm_put)) decltype(bits) __x;
#else
#define DVM_CUDAS_BITS
#endif

/* A class that is not `Own`, and converts to `Raw`. */
template <class Raw> DVM_HOST_DEVICE int dvm_impl_takes(const Raw &);
template <class Given, class Raw, class Own, class = int> struct dvm_impl_gives {};
template <class Given, class Raw, class Own>
struct dvm_impl_gives<Given, Raw, Own,
    decltype(dvm_impl_takes<Raw>(dvm_impl_value<const Given &>()))>
    : dvm_impl_if<!__is_base_of(Own, Given)> {};

/* Being templates, the members below lose to the copies that the compiler makes, and leave those
 * trivial. */
#define DVM_ASSIGNS_RAW(Class) \
  template <class Given, typename dvm_impl_gives<Given, Class##_raw, Class>::type = 0> \
  DVM_HOST_DEVICE Class &operator=(const Given &given) { \
    const Class##_raw &raw = given; \
    return operator=(Class(raw)); \
  }

/* For the class of a small float: access to a volatile one, and to its raw form. */
#define DVM_SMALL_FLOAT_MEMBERS(Class, Bits) \
  DVM_CUDAS_BITS \
  DVM_ASSIGNS_RAW(Class) \
  typedef float dvm_wider; \
  template <class Same, typename dvm_impl_if<__is_base_of(Class, Same)>::type = 0> \
  DVM_HOST_DEVICE Class(volatile Same &other) \
      : Bits{static_cast<const volatile Class &>(other).bits} {} \
  template <class Raw, class = void, \
      typename dvm_impl_if<__is_base_of(Class##_raw, Raw)>::type = 0> \
  DVM_HOST_DEVICE Class(volatile Raw &raw) \
      : Bits{static_cast<const volatile Class##_raw &>(raw).x} {} \
  template <class = void> DVM_HOST_DEVICE void operator=(Class other) volatile { \
    bits = other.bits; \
  } \
  template <class Given, typename dvm_impl_gives<Given, Class##_raw, Class>::type = 0> \
  DVM_HOST_DEVICE void operator=(const Given &given) volatile { \
    bits = static_cast<const Class##_raw &>(given).x; \
  } \
  DVM_HOST_DEVICE operator Class##_raw() const volatile { \
    return {bits}; \
  }

/* A cast from another such class. A vendor's also takes whatever converts to that. */
#define DVM_FROM_ANY_SMALL_FLOAT(Class) \
  template <class Other, class Wider = typename Other::dvm_wider, \
      typename dvm_impl_if<!__is_base_of(Class, Other)>::type = 0> \
  DVM_HOST_DEVICE explicit Class(Other other) : Class(other.operator Wider()) {}
#define DVM_FROM_SMALL_FLOAT(Class, Other) \
  template <class Later = Other> \
  DVM_HOST_DEVICE explicit Class(const typename dvm_impl_is<Later>::type &other) \
      : Class(other.operator float()) {}

/* HIP's classes also pass for the compiler's own type, and its vector of two. */
#if DVM_SOURCE_IS_HIP
#define DVM_HAS_HIPS_FORMS 1
#define DVM_HIPS_SCALAR_FORMS(Class, Bits, Data) \
  DVM_HOST_DEVICE Class(Data x) : Bits(DVM_BIT_CAST(Bits, x)) {} \
  DVM_HOST_DEVICE operator Data() const { \
    return DVM_BIT_CAST(Data, bits); \
  }
#define DVM_HIPS_DATA(Lane) \
  typedef Lane dvm_data __attribute__((ext_vector_type(2), may_alias)); \
  DVM_HOST_DEVICE dvm_data &dvm_get() { \
    return *reinterpret_cast<dvm_data *>(this); \
  } \
  DVM_HOST_DEVICE dvm_data dvm_get() const { \
    return *reinterpret_cast<const dvm_data *>(this); \
  } \
  DVM_HOST_DEVICE void dvm_put(dvm_data given) { \
    dvm_get() = given; \
  } \
  __declspec(property(get = dvm_get, put = dvm_put)) dvm_data data;
#define DVM_HIPS_PAIR_FORMS(Class, Lane) \
  DVM_HIPS_DATA(Lane) \
  DVM_HOST_DEVICE Class(dvm_data given) { \
    dvm_put(given); \
  } \
  DVM_HOST_DEVICE operator dvm_data() const { \
    return dvm_get(); \
  }
#else
#define DVM_HAS_HIPS_FORMS 0
#define DVM_HIPS_SCALAR_FORMS(Class, Bits, Data)
#define DVM_HIPS_DATA(Lane)
#define DVM_HIPS_PAIR_FORMS(Class, Lane)
#endif

#endif
