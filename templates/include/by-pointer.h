/* Lets the bitcode's functions that return a struct be inlined. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_BY_POINTER_H
#define DEVMINT_BY_POINTER_H

/* When clang links bitcode, it gives all structs of one layout the same type there, but not in the
 * program. A call that expects another of them, as half where the program also has bfloat16, is
 * then never inlined. So the bitcode has a twin of each such function that stores its result, and
 * the headers call that. */
#if (defined(DEVMINT_BITCODE) || defined(DEVMINT_BUILD_BITCODE)) && \
    (defined(__NVPTX__) || defined(__AMDGCN__)) && !DVM_HOST_PASS
#define DVM_RESULTS_BY_POINTER 1
#else
#define DVM_RESULTS_BY_POINTER 0
#endif

#if DVM_RESULTS_BY_POINTER && DVM_DECLARES_ONLY
#define DVM_STRUCT_FUNCTION DVM_INLINE
#define DVM_BY_POINTER(Result, name, parameters, arguments) \
  DVM_FUNCTION void dvm_impl_into_##name(DVM_GENERIC Result *, DVM_LIST parameters); \
  DVM_INLINE Result dvm_##name parameters { \
    Result dvm_result; \
    dvm_impl_into_##name((DVM_GENERIC Result *)&dvm_result, DVM_LIST arguments); \
    return dvm_result; \
  }
#else
#define DVM_STRUCT_FUNCTION DVM_FUNCTION
#define DVM_BY_POINTER(Result, name, parameters, arguments) \
  DVM_FUNCTION void dvm_impl_into_##name(DVM_GENERIC Result *dvm_result, DVM_LIST parameters) { \
    *dvm_result = dvm_##name arguments; \
  }
#endif
#define DVM_LIST(...) __VA_ARGS__

#endif /* DEVMINT_BY_POINTER_H */
