/* For compat.h: the host's C library, and printf and assert in device code. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_C_LIBRARY_H
#define DEVMINT_CPP_C_LIBRARY_H

#if DVM_SINGLE_SOURCE
/* clang turns these calls into the driver's vprintf, ockl's functions or OpenCL.std's printf. */
#ifndef DEVMINT_NO_printf
extern "C" __device__ int printf(const char *, ...);
namespace std {
using ::printf;
}
#endif

#ifdef __NVPTX__
extern "C" __device__ __attribute__((noreturn)) void __assertfail(
    const char *, const char *, unsigned, const char *, __SIZE_TYPE__);
#endif

#include "heap.h"
#include "language_support.h"

#if defined(__SPIRV64__) && !DVM_HOST_PASS && !DVM_UNDER_CHIPSTAR
/* A format in constant memory needs no extension, and only a compound literal gets there. */
typedef const __attribute__((address_space(2))) char dvm_impl_format;
static constexpr dvm_impl_format *dvm_impl_assertion_failed =
    __extension__(dvm_impl_format[]){"The assertion on line %u failed.\n"};
DVM_SPIRV_BUILTIN int __spirv_ocl_printf(dvm_impl_format *, ...);
#endif

/* What glibc's and musl's assert call. SPIR-V alone cannot stop a kernel, so there it only prints.
 * In here, it clashes with no declaration of the program's. */
inline namespace dvm_compat {
DVM_COMPAT_LIBC void __assert_fail(
    const char *condition, const char *file, unsigned line, const char *function) {
#if defined(__NVPTX__)
  __assertfail(condition, file, line, function, 1);
#elif DVM_UNDER_CHIPSTAR
  _cl_assert_fail_print(file, line, function, condition);
  dvm_impl_stop();
#elif defined(__SPIRV64__) && !defined(DEVMINT_NO_printf) && !DVM_HOST_PASS
  (void)condition, (void)file, (void)function;
  __spirv_ocl_printf(dvm_impl_assertion_failed, line);
#else
  (void)condition, (void)file, (void)line, (void)function;
  __builtin_trap();
#endif
}

#ifdef _WIN32
DVM_COMPAT_LIBC void _assert(const char *condition, const char *file, unsigned line) {
  __assert_fail(condition, file, line, "");
}
DVM_COMPAT_LIBC void _wassert(const wchar_t *, const wchar_t *, unsigned line) {
  __assert_fail("a condition", "a file", line, "");
}
#endif
} // namespace dvm_compat

/* What libstdc++'s own assertions call. For HIP, clang adds these only on amdgcn. */
#if defined(__HIP__) && (defined(__SPIRV64__) || defined(__NVPTX__)) && __has_include(<version>)
#include <version>
#if defined(__GLIBCXX__) && !defined(__CLANG_CUDA_WRAPPERS_BITS_CPP_CONFIG)
namespace std {
DVM_COMPAT_LIBC void __glibcxx_assert_fail(
    const char *file, int line, const char *function, const char *condition) {
  ::__assert_fail(condition, file, unsigned(line), function);
}
DVM_COMPAT_LIBC void __glibcxx_assert_fail() {}
} // namespace std
#endif
#endif

/* Where a CUDA source is compiled as HIP, it may take the compiler for nvcc, and declare this for
 * both sides. So the C library's declaration is put aside, in the pass that emits no host code. */
#if DVM_IS_CUDA_AS_HIP && !DVM_HOST_PASS && __has_include(<assert.h>)
#define __assert_fail dvm_impl_hosts_assert_fail
#include <assert.h>
#undef __assert_fail
inline namespace dvm_compat {
template <class = void>
__attribute__((noreturn)) void __assert_fail(const char *, const char *, unsigned, const char *);
}
#endif
#endif

#if (DVM_SINGLE_SOURCE || DVM_LIBC_IS_THE_HOSTS) && __has_include(<math.h>)
#include <assert.h>
#if defined(DVM_CONFIGURED) && DVM_SINGLE_SOURCE && __has_include(<bits/specfun.h>) && __cplusplus >= 201703L && \
    !defined(_GLIBCXX_BITS_SPECFUN_H) && !defined(__STDCPP_WANT_MATH_SPEC_FUNCS__)
/* libstdc++ instantiates its special functions in every file, so they wait for the program's own
 * <cmath>. Programs do count on the two headers that come with them. */
#define _GLIBCXX_BITS_SPECFUN_H
#include <math.h>
#undef _GLIBCXX_BITS_SPECFUN_H
#ifdef _GLIBCXX_USE_STD_SPEC_FUNCS
#define DVM_OWES_SPECIAL_FUNCTIONS
#include <bits/stl_algobase.h>
#include <limits>
#endif
#endif
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if DVM_SINGLE_SOURCE
#include <new>
#endif
#endif

#endif
