/* How fill.h adds a function without knowing what the vendor has.
 *
 * devmint's overloads live in dvm_fill::own, on classes of their own. Each name gets a template
 * that forwards to them, and that exists only for arguments which the functions declared before it
 * refuse. Against a function declared later it ties at best, and a template loses a tie. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_FILLING_H
#define DEVMINT_CPP_FILLING_H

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

/* Under DEVMINT_LEAN, only a file that has included a vendor's half or bfloat16 pays for them. */
#if !defined(DEVMINT_LEAN) || defined(__CUDA_FP16_H__) || defined(__CUDA_BF16_H__) || \
    defined(HIP_INCLUDE_HIP_HIP_FP16_H) || defined(HIP_INCLUDE_HIP_HIP_BF16_H)
#define DVM_FILLS_CLASSES 1
#else
#define DVM_FILLS_CLASSES 0
#endif

#define DVM_FILL_OWN static inline DVM_DEVICE DVM_ALWAYS_INLINE

/* Each name gets an overload that takes nothing, here and among ours. Then the name exists, and a
 * lone function is judged when it is called, not when it is named. */
inline namespace dvm_fill_stubs {
struct dvm_impl_no_argument;
}

namespace dvm_fill {

template <class T> struct is {
  typedef T type;
};
template <class T> DVM_DEVICE T value();

/* The type that devmint's overloads take for a vendor's, and the other way round. */
template <class T> struct ours : is<T> {};
template <class T> struct ours<T *> : is<typename ours<T>::type *> {};
template <class T> struct ours<const T> : is<const typename ours<T>::type> {};
template <class T> struct theirs : is<T> {};

template <class Pointer> struct pointee {};
template <class T> struct pointee<T *> : is<T> {};

template <class T> DVM_FILL_OWN T as(is<T>, T same) {
  return same;
}
template <class To, class From> DVM_FILL_OWN To as(is<To>, From other) {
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

#define DVM_FILL_NAME(name) \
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
  }

#define DVM_FILLED(name, ...) \
  DVM_FILL_OWN typename dvm_fill::filled<void, dvm_fill::name##_, __VA_ARGS__>::type

#define DVM_FILL(name) \
  DVM_FILL_NAME(name) \
  template <class... A> DVM_FILLED(name, A...) name(A... a) { \
    return dvm_fill::forward<dvm_fill::name##_>(a...); \
  }

/* For a pointer and so many values. Those convert as they would for a plain function, so that a
 * program's own, declared later, wins with any arguments. */
#define DVM_FILL_VALUE typename dvm_fill::pointee<P>::type
#define DVM_FILL_CELL_AND_0(name) \
  template <class P> DVM_FILLED(name, P) name(P cell) { \
    return dvm_fill::forward<dvm_fill::name##_>(cell); \
  }
#define DVM_FILL_CELL_AND_1(name) \
  template <class P> DVM_FILLED(name, P, DVM_FILL_VALUE) name(P cell, DVM_FILL_VALUE a) { \
    return dvm_fill::forward<dvm_fill::name##_>(cell, a); \
  }
#define DVM_FILL_CELL_AND_2(name) \
  template <class P> \
  DVM_FILLED(name, P, DVM_FILL_VALUE, DVM_FILL_VALUE) \
  name(P cell, DVM_FILL_VALUE a, DVM_FILL_VALUE b) { \
    return dvm_fill::forward<dvm_fill::name##_>(cell, a, b); \
  }

#endif
