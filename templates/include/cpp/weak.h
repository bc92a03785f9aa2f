/* Lets a function that the vendor lacks lose to a program's own, whatever form that has.
 *
 * An argument converts to a class only as a last resort. So an overload whose parameters are these
 * classes is worse than a template, and than any function that takes the arguments by a conversion.
 */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_WEAK_H
#define DEVMINT_CPP_WEAK_H

#include "../compiler.h"

template <class T> struct dvm_impl_is {
  typedef T type;
};
template <class T> DVM_HOST_DEVICE T dvm_impl_value();
template <class T> DVM_INLINE DVM_ALWAYS_INLINE T dvm_impl_converted(T value) {
  return value;
}

template <class Given>
struct dvm_impl_object : dvm_impl_if<__is_class(Given) || __is_union(Given)> {};
template <class Given> struct dvm_impl_object<Given &> : dvm_impl_object<Given> {};
template <class Given>
struct dvm_impl_no_object : dvm_impl_if<!(__is_class(Given) || __is_union(Given))> {};

/* Overloads that could take each other's arguments declare a dvm_impl_best for their `Rivals`. Each
 * then refuses what is better taken by another. */
template <class T, class Rivals, class Given, class = int>
struct dvm_impl_claims : dvm_impl_if<true> {};
template <class T, class Rivals, class Given>
struct dvm_impl_claims<T, Rivals, Given,
    decltype(void(dvm_impl_best(dvm_impl_value<Rivals *>(), dvm_impl_value<Given>())), 0)>
    : dvm_impl_same<decltype(dvm_impl_best(dvm_impl_value<Rivals *>(), dvm_impl_value<Given>())),
          dvm_impl_is<T> *> {};

/* Takes what a parameter of type T would. An object is not copied, since it may hand out a pointer
 * into itself; anything else is, since it may be a bit field. */
#define DVM_CONSTRUCT_WEAKLY(Class, T, Test, value) \
  template <class Given, typename dvm_impl_no_object<Given>::type = 0, typename Test::type = 0, \
      class = decltype(dvm_impl_converted<T>(dvm_impl_value<Given>()))> \
  DVM_HOST_DEVICE DVM_ALWAYS_INLINE Class(Given given) : held(value) {} \
  template <class Given, typename dvm_impl_object<Given>::type = 0, typename Test::type = 0, \
      class = decltype(dvm_impl_converted<T>(dvm_impl_value<Given>())), class = void> \
  DVM_HOST_DEVICE DVM_ALWAYS_INLINE Class(Given &&given) : held(value) {}

template <class T, class Rivals = void> class dvm_impl_weak {
  template <class Given> using claims = dvm_impl_claims<T, Rivals, Given>;
  T held;

public:
  /* NOLINTNEXTLINE(bugprone-forwarding-reference-overload): a copy through it holds the same */
  DVM_CONSTRUCT_WEAKLY(dvm_impl_weak, T, claims<Given>, dvm_impl_converted<T>(given))
  DVM_HOST_DEVICE DVM_ALWAYS_INLINE operator T() const { return held; }
};

#define DVM_RIVAL(T, Rivals) \
  struct Rivals; \
  DVM_HOST_DEVICE dvm_impl_is<T> *dvm_impl_best(Rivals *, T);

/* Whose functions a source counts on. Any that is not HIP is taken for CUDA, whose host pass
 * declares the functions of every level. */
#if defined(__HIP__) && !DVM_IS_CUDA_AS_HIP
#define DVM_SOURCE_IS_HIP 1
#else
#define DVM_SOURCE_IS_HIP 0
#endif
#define DVM_SOURCE_IS_CUDA (!DVM_SOURCE_IS_HIP)
#if DVM_HOST_PASS || DVM_SOURCE_IS_HIP
#define DVM_CUDA_LEVEL 9999
#elif defined(__CUDA_ARCH__)
#define DVM_CUDA_LEVEL __CUDA_ARCH__
#elif defined(DEVMINT_CUDA_ARCH)
#define DVM_CUDA_LEVEL DEVMINT_CUDA_ARCH
#else
#define DVM_CUDA_LEVEL 800
#endif

/* A parameter's type, which is weak in some sources. A set of rivals may follow it. */
#define DVM_FIRST(T, ...) T
#ifdef DEVMINT_FILL_H
#define DVM_WEAK_IN_ALL(...) \
  DVM_FIRST(__VA_ARGS__, ) /* or fill.h's, which came first, would tie \
                            */
#else
#define DVM_WEAK_IN_ALL(...) dvm_impl_weak<__VA_ARGS__>
#endif
#if DVM_SOURCE_IS_HIP
#define DVM_WEAK_IN_HIP DVM_WEAK_IN_ALL
#define DVM_WEAK_IN_CUDA(...) DVM_FIRST(__VA_ARGS__, )
#define DVM_WEAK_IN_HIP_OR_BELOW(level) DVM_WEAK_IN_ALL
#else
#define DVM_WEAK_IN_HIP(...) DVM_FIRST(__VA_ARGS__, )
#define DVM_WEAK_IN_CUDA DVM_WEAK_IN_ALL
#define DVM_WEAK_IN_HIP_OR_BELOW DVM_WEAK_IN_BELOW
#endif

template <bool IsWeak> struct dvm_impl_weak_if {
  template <class T, class Rivals = void> using type = T;
};
template <> struct dvm_impl_weak_if<true> {
  template <class T, class Rivals = void> using type = dvm_impl_weak<T, Rivals>;
};
#define DVM_IN_ANGLES(...) <__VA_ARGS__>
#define DVM_WEAK_IN_BELOW(level) dvm_impl_weak_if<(DVM_CUDA_LEVEL < (level))>::type DVM_IN_ANGLES

#endif
