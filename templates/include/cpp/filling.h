/* How fill.h adds a function without knowing what the vendor has.
 *
 * devmint's overloads live in dvm_fill::own, on classes of their own. Each that some vendor lacks
 * gets a weak filler, which loses to any other function. What is left, such as a call that the
 * vendor finds ambiguous, goes to one template for the name. That exists only for arguments which
 * the functions declared before it refuse, and it loses a tie with any that is declared later. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_FILLING_H
#define DEVMINT_CPP_FILLING_H

#include "weak.h"

/* Under -include, HIP's header is still to come. CUDA's compilers have included theirs. */
#if defined(__HIP_PLATFORM_SPIRV__) || \
    (defined(__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__) && defined(__AMDGCN__))
#include <hip/hip_runtime.h>
#endif

#if defined(__CUDACC_VER_MAJOR__)
#define DVM_BESIDE_CUDA_13 (__CUDACC_VER_MAJOR__ >= 13)
#elif defined(__CUDA__) && defined(CUDART_VERSION)
#define DVM_BESIDE_CUDA_13 (CUDART_VERSION >= 13000)
#else
#define DVM_BESIDE_CUDA_13 0
#endif

#if defined(__VECTOR_TYPES_H__) || defined(__CUDACC_RTC__) || \
    defined(HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H)
#define DVM_VENDOR_HAS_VECTORS 1
#else
#define DVM_VENDOR_HAS_VECTORS 0
#endif

#define DVM_FILL_OWN static inline DVM_DEVICE DVM_ALWAYS_INLINE

/* Each name gets an overload that takes nothing, here and among ours. Then the name exists, and a
 * lone function is judged when it is called, not when it is named. */
inline namespace dvm_fill_stubs {
struct dvm_impl_no_argument;
}

namespace dvm_fill {

template <class T> using is = dvm_impl_is<T>;
template <class T> DVM_DEVICE T value();

/* The type that devmint's overloads take for a vendor's, and the other way round. */
template <class T> struct ours : is<T> {};
template <class T> struct ours<T *> : is<typename ours<T>::type *> {};
template <class T> struct ours<const T> : is<const typename ours<T>::type> {};
template <class T> struct theirs : is<T> {};
template <class T> struct theirs<T *> : is<typename theirs<T>::type *> {};
template <class T> struct theirs<const T> : is<const typename theirs<T>::type> {};

template <class T> DVM_INLINE DVM_ALWAYS_INLINE T as(is<T>, T same) {
  return same;
}
template <class To, class From> DVM_INLINE DVM_ALWAYS_INLINE To as(is<To>, From other) {
  return dvm_impl_same_bytes<To>(other);
}

template <class Name, class... A>
DVM_DEVICE auto refusal(int) -> decltype(void(Name::vendors(value<A>()...)));
template <class Name, class... A> DVM_DEVICE is<int> refusal(long);

template <class Name, class... A>
using answer = typename theirs<decltype(Name::devmints(value<typename ours<A>::type>()...))>::type;

/* The result of a call that the vendor refuses and devmint takes; no type otherwise. It is a class,
 * since a compiler would expand an alias in every filler that it parses. */
template <class Void, class Name, class... A> struct filled {};
template <class Name, class... A>
struct filled<decltype(typename decltype(refusal<Name, A...>(0))::type(),
                  void(Name::devmints(value<typename ours<A>::type>()...))),
    Name, A...> : is<answer<Name, A...>> {};

template <class Name, class Result, class... A> DVM_FILL_OWN Result pass_on(is<Result>, A... a) {
  return dvm_fill::as(
      is<Result>(), Name::devmints(dvm_fill::as(is<typename ours<A>::type>(), a)...));
}
template <class Name, class... A> DVM_FILL_OWN void pass_on(is<void>, A... a) {
  Name::devmints(dvm_fill::as(is<typename ours<A>::type>(), a)...);
}
template <class Name, class... A> DVM_FILL_OWN answer<Name, A...> forward(A... a) {
  return dvm_fill::pass_on<Name>(is<answer<Name, A...>>(), a...);
}

/* Marks a parameter that takes no conversion, since another overload may be the better one. */
template <class T> struct only;
template <class T> struct unmarked : is<T> {
  template <class Given> using takes = dvm_impl_if<true>;
};
template <class T> struct unmarked<only<T>> : is<T> {
  template <class Given>
  using takes = dvm_impl_same<const Given &, const typename theirs<T>::type &>;
};

/* `Name` makes these wait for a call, by when the vendor's classes are complete if they are used.
 */
template <class Name, class T> struct result : theirs<T> {};
template <class Name, class Marked> struct weak {
  typedef weak type; /* from which nothing is deduced */
  typedef typename unmarked<Marked>::type Ours;
  typedef typename theirs<Ours>::type Theirs;
  template <class Given> using takes = typename unmarked<Marked>::template takes<Given>;
  /* NOLINTNEXTLINE(bugprone-forwarding-reference-overload): it takes no weak */
  DVM_CONSTRUCT_WEAKLY(
      weak, Theirs, takes<Given>, as(is<Ours>(), dvm_impl_converted<Theirs>(given)))
  Ours held;
};

} // namespace dvm_fill

#define DVM_FILL_TYPE(Theirs, Ours) \
  namespace dvm_fill { \
  template <> struct ours<::Theirs> : is<own::Ours> {}; \
  template <> struct theirs<own::Ours> : is<::Theirs> {}; \
  }

/* Declared only, so that the vendor's header for it may come later, or not at all. */
#define DVM_FILL_CLASS(Theirs, Ours) \
  struct Theirs; \
  DVM_FILL_TYPE(Theirs, Ours)

#define DVM_FILL(name) \
  inline namespace dvm_fill_stubs { \
  DVM_DEVICE void name(dvm_impl_no_argument &); \
  } \
  namespace dvm_fill { \
  namespace own { \
  using dvm_fill_stubs::name; \
  } \
  struct name##_ { \
    template <class... A> static DVM_DEVICE auto vendors(A... a) -> decltype(::name(a...)); \
    template <class... A> DVM_FILL_OWN auto devmints(A... a) -> decltype(own::name(a...)) { \
      return own::name(a...); \
    } \
  }; \
  } \
  template <class... A> \
  DVM_FILL_OWN typename dvm_fill::filled<void, dvm_fill::name##_, A...>::type name(A... a) { \
    return dvm_fill::forward<dvm_fill::name##_>(a...); \
  }

/* The weak fillers come before DVM_FILL. No call can give arguments to a template that starts as
 * these do, since such arguments are meant for one of the program's. */
#define DVM_FILL_SOON(name) \
  namespace dvm_fill { \
  struct name##_; \
  }
#define DVM_FILL_WEAK(T) typename dvm_fill::weak<Name, T>::type
#define DVM_FILL_WEAKLY(Result, name, parameters, ...) \
  template <int &..., class Name = dvm_fill::name##_> \
  DVM_FILL_OWN typename dvm_fill::result<Name, Result>::type name parameters { \
    return dvm_fill::forward<Name>(__VA_ARGS__); \
  }
#define DVM_FILL_1(Result, name, A) DVM_FILL_WEAKLY(Result, name, (DVM_FILL_WEAK(A) a), a.held)
#define DVM_FILL_2(Result, name, A, B) \
  DVM_FILL_WEAKLY(Result, name, (DVM_FILL_WEAK(A) a, DVM_FILL_WEAK(B) b), a.held, b.held)
#define DVM_FILL_3(Result, name, A, B, C) \
  DVM_FILL_WEAKLY(Result, name, (DVM_FILL_WEAK(A) a, DVM_FILL_WEAK(B) b, DVM_FILL_WEAK(C) c), \
      a.held, b.held, c.held)
#define DVM_FILL_4(Result, name, A, B, C, D) \
  DVM_FILL_WEAKLY(Result, name, \
      (DVM_FILL_WEAK(A) a, DVM_FILL_WEAK(B) b, DVM_FILL_WEAK(C) c, DVM_FILL_WEAK(D) d), a.held, \
      b.held, c.held, d.held)

#endif
