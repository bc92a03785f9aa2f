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

#if defined(__SPIRV64__) && !DVM_HOST_PASS
/* A format in constant memory needs no extension, and only a compound literal gets there. */
typedef const __attribute__((address_space(2))) char dvm_impl_format;
static constexpr dvm_impl_format *dvm_impl_assertion_failed =
    __extension__(dvm_impl_format[]){"The assertion on line %u failed.\n"};
#endif

/* What glibc's and musl's assert call. SPIR-V cannot stop a kernel, so there it only prints. */
DVM_COMPAT_LIBC void __assert_fail(
    const char *condition, const char *file, unsigned line, const char *function) {
#if defined(__NVPTX__)
  __assertfail(condition, file, line, function, 1);
#elif defined(__SPIRV64__) && !defined(DEVMINT_NO_printf) && !DVM_HOST_PASS
  DVM_SPIRV_BUILTIN int __spirv_ocl_printf(dvm_impl_format *, ...);
  (void)condition, (void)file, (void)function;
  __spirv_ocl_printf(dvm_impl_assertion_failed, line);
#else
  (void)condition, (void)file, (void)line, (void)function;
  __builtin_trap();
#endif
}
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
