/* What differs between compilers and languages. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_COMPILER_H
#define DEVMINT_COMPILER_H

#if defined(DEVMINT_BITCODE) && \
    (defined(DEVMINT_FAST_MATH) || defined(DEVMINT_PORTABLE_MATH) || \
        defined(DEVMINT_CORRECTLY_ROUNDED) || defined(DEVMINT_VENDOR_MATH))
#error \
    "A math switch cannot change the bitcode. Call dvm_fast_*, dvm_portable_* or dvm_cr_* by name."
#endif

/* CUDA and HIP compile one source twice, and each pass sees some macros of the other. */
#if defined(__CUDA__) || defined(__HIP__) || defined(__CUDACC__)
#define DVM_SINGLE_SOURCE 1
#else
#define DVM_SINGLE_SOURCE 0
#endif

#if DVM_SINGLE_SOURCE && !defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
#define DVM_HOST_PASS 1
#else
#define DVM_HOST_PASS 0
#endif

/* Code whose threads run in blocks, whether or not devmint has a target for it. */
#if defined(__SPIR__) || defined(__SPIRV__) || defined(__AMDGPU__) || \
    defined(__METAL_VERSION__) || defined(__OPENCL_C_VERSION__) || \
    defined(__OPENCL_CPP_VERSION__) || defined(__SYCL_DEVICE_ONLY__) || \
    defined(__HIP_DEVICE_COMPILE__)
#define DVM_IS_DEVICE_CODE
#elif defined(__clang__)
#if __is_target_arch(dxil)
#define DVM_IS_DEVICE_CODE
#endif
#endif

/* _Generic names the functions that it chooses among, which OpenCL C counts as taking addresses. */
#ifdef __cl_clang_function_pointers
#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
#endif

/* NVRTC is nvcc without GNU's spellings. */
#ifdef __CUDACC_RTC__
#define __asm__ asm
#define __volatile__ volatile
#define __builtin_memcpy memcpy
#define __builtin_memset memset
#define DVM_SIZE_TYPE size_t
#else
#define DVM_SIZE_TYPE __SIZE_TYPE__
#endif

#if defined(__NVCC__) || defined(__CUDACC_RTC__)
#define DVM_HOST_DEVICE __host__ __device__
#define DVM_DEVICE __device__
#elif DVM_SINGLE_SOURCE
#define DVM_HOST_DEVICE __attribute__((host, device))
#define DVM_DEVICE __attribute__((device))
#else
#define DVM_HOST_DEVICE
#endif

/* In device code of CUDA and HIP, long is as wide as on the host. */
#if defined(__SIZEOF_LONG__)
#define DVM_LONG_BITS (__SIZEOF_LONG__ * 8)
#elif defined(__LP64__)
#define DVM_LONG_BITS 64
#else
#define DVM_LONG_BITS 32
#endif

#if defined(__OPENCL_C_VERSION__)
#define DVM_INT64_TYPE long
#define DVM_UINT64_TYPE unsigned long
#elif defined(__INT64_TYPE__)
#define DVM_INT64_TYPE __INT64_TYPE__
#define DVM_UINT64_TYPE __UINT64_TYPE__
#else
#define DVM_INT64_TYPE long long
#define DVM_UINT64_TYPE unsigned long long
#endif

/* Not __UINTPTR_TYPE__, which is too narrow in spirv64 code for a Windows host. */
#if defined(__SIZEOF_POINTER__) && __SIZEOF_POINTER__ < 8
#define DVM_ADDRESS_TYPE __UINTPTR_TYPE__
#else
#define DVM_ADDRESS_TYPE DVM_UINT64_TYPE
#endif

#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#define DVM_ASSUMES_FINITE
#endif

/* chipStar's flags name its platform. Its modules come from the Khronos translator. */
#if defined(__HIP_PLATFORM_SPIRV__) && DVM_SINGLE_SOURCE
#define DVM_UNDER_CHIPSTAR 1
#else
#define DVM_UNDER_CHIPSTAR 0
#endif

#include "warp-width.h"

#ifdef __has_builtin
#define DVM_HAS_BUILTIN(name) __has_builtin(name)
#else
#define DVM_HAS_BUILTIN(name) 0
#endif

/* The newest PTX ISA that inline assembly is known to be allowed: 81 for 8.1. clang has no macro
 * for it, but a builtin exists only where its version does. */
#if !defined(__CUDA_ARCH__)
#define DVM_PTX_VERSION 0
#elif __CUDA_ARCH__ >= 1000
#define DVM_PTX_VERSION 86
#elif defined(__CUDACC_VER_MAJOR__)
#define DVM_PTX_VERSION (__CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1201 ? 81 : 70)
#elif DVM_HAS_BUILTIN(__nvvm_f2tf32_rna_satfinite)
#define DVM_PTX_VERSION 81
#elif __CUDA_ARCH__ >= 890
#define DVM_PTX_VERSION 78
#elif DVM_HAS_BUILTIN(__bmma_m8n8k128_mma_and_popc_b1)
#define DVM_PTX_VERSION 71
#elif __CUDA_ARCH__ >= 800 || DVM_HAS_BUILTIN(__nvvm_ex2_approx_f16)
#define DVM_PTX_VERSION 70
#else
#define DVM_PTX_VERSION 63
#endif

/* The generation of AMD's WMMA. No macro tells a wave of 32, but only that has these builtins. */
#if defined(__GFX11__) && DVM_HAS_BUILTIN(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
#define DVM_AMD_WMMA 11
#elif (defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)) && \
    DVM_HAS_BUILTIN(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)
#define DVM_AMD_WMMA 12
#endif

/* sm_89 got its 8-bit floats later than sm_90 did. */
#if DVM_PTX_VERSION >= 81 || (defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900)
#define DVM_PTX_FP8 1
#endif

#if defined(__clang__) && __clang_major__ < 20
#define DVM_HIDES_PTX_80 /* none of its builtins needs 8.0 or later */
#endif

/* A pointer to any memory, as all are in CUDA and HIP. In plain C or C++, a plain pointer takes no
 * global or shared address without a cast, and on SPIR-V it is to private memory. */
#if (defined(__SPIRV64__) || defined(__AMDGCN__) || defined(__NVPTX__)) && !DVM_SINGLE_SOURCE
#define DVM_GENERIC __attribute__((opencl_generic))
#else
#define DVM_GENERIC
#endif

/* A barrier, vote or shuffle must not be copied into branches, nor must a call that leads to one.
 * CUDA and HIP assume that of every function. LLVM drops the mark from those that need none. */
#if (defined(__SPIRV64__) || defined(__AMDGCN__) || defined(__NVPTX__)) && !DVM_SINGLE_SOURCE
#define DVM_CONVERGENT __attribute__((convergent))
#else
#define DVM_CONVERGENT
#endif

/* A function, and an asm statement, that depend on their arguments alone. Unless it is told, CUDA
 * or HIP takes each for a call across threads, and neither hoists nor shares it. */
#if DVM_SINGLE_SOURCE && defined(__clang__) && __clang_major__ >= 20 && !defined(__NVCC__)
#define DVM_CONST __attribute__((const, noconvergent))
#define DVM_PURE __attribute__((noconvergent)) if (true) /* asm itself takes no attribute */
#elif defined(DVM_BUILDS_IR)
/* C has no such word, so the generator mends its bitcode by a mark. */
#define DVM_CONST __attribute__((const))
#define DVM_PURE __attribute__((nomerge)) if (1)
#else
#define DVM_CONST __attribute__((const))
#define DVM_PURE
#endif

/* Goes before inline PTX that threads run together. An older clang cannot mark that as convergent
 * in plain C, so it gets a neighbour that is, and that ptxas drops. */
#if defined(__NVPTX__) && __clang_major__ < 22 && !DVM_SINGLE_SOURCE && \
    !defined(__OPENCL_C_VERSION__) && !defined(DEVMINT_BUILD_BITCODE)
#define DVM_PTX_TOGETHER() (void)__nvvm_activemask()
#else
#define DVM_PTX_TOGETHER() (void)0
#endif

#ifdef __cplusplus
#define DVM_BOOL_TYPE bool
#define DVM_ALIGNED(bytes) alignas(bytes)
#define DVM_EXPORTED extern "C" DVM_HOST_DEVICE DVM_CONVERGENT
#else
#define DVM_BOOL_TYPE _Bool
#define DVM_ALIGNED(bytes) __attribute__((aligned(bytes)))
#define DVM_EXPORTED DVM_CONVERGENT
#endif

/* Starts a block whose narrowing must round, even if -ffast-math sees it widened again. */
#if defined(__clang__) && !defined(__NVCC__)
#define DVM_KEEPS_ROUNDINGS _Pragma("clang fp contract(off)")
#else
#define DVM_KEEPS_ROUNDINGS
#endif

/* Compares values of an enum. At a bare ==, a C++ compiler weighs every built-in operator. */
#define DVM_IS(value, constant) ((int)(value) == (int)(constant))

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define DVM_IS_BIG_ENDIAN 1
#define DVM_IN_BYTE_ORDER(low, high) high, low
#else
#define DVM_IS_BIG_ENDIAN 0
#define DVM_IN_BYTE_ORDER(low, high) low, high
#endif

/* Before a loop over the lanes of a packed form, whose shifts then become constants. The bitcode
 * leaves that to the program, which has constants for the rounding too. */
#if defined(DVM_BUILDS_IR) || !defined(__OPTIMIZE__) || \
    (defined(__NVCC__) && !defined(__CUDA_ARCH__))
#define DVM_UNROLLED
#elif defined(__clang__) || defined(__NVCC__)
#define DVM_UNROLLED _Pragma("unroll")
#else
#define DVM_UNROLLED _Pragma("GCC unroll 16")
#endif

#define DVM_VECTOR_ALIGNED(Lane, count) \
  DVM_ALIGNED(sizeof(Lane) * (count) < 16 ? sizeof(Lane) * (count) : 16)

/* Inlining is what turns an atomic's order and scope into one instruction. */
#define DVM_ALWAYS_INLINE __attribute__((always_inline))
#ifdef __OPTIMIZE__
#define DVM_INLINED_IF_OPTIMIZING DVM_ALWAYS_INLINE
#else
#define DVM_INLINED_IF_OPTIMIZING
#endif
#if defined(__OPTIMIZE__) && (defined(__CUDA__) || defined(__HIP__))
#define DVM_INLINE static inline __attribute__((host, device, always_inline)) /* parses faster */
#else
#define DVM_INLINE static inline DVM_HOST_DEVICE DVM_CONVERGENT DVM_INLINED_IF_OPTIMIZING
#endif
#define DVM_OUT_OF_LINE static DVM_HOST_DEVICE DVM_CONVERGENT __attribute__((noinline, unused))

/* Goes on both sides of inline PTX that orders memory, and becomes no code. Without it, LLVM moves
 * an access through a restrict pointer across the assembly. */
#if !defined(__NVPTX__) || !defined(__OPTIMIZE__) || DVM_HOST_PASS
#define DVM_PTX_HOLD_ACCESSES() (void)0
#elif defined(DVM_INLINING_DROPS_RESTRICT)
/* Where only a function's own parameters are restrict, a pointer of unknown origin is enough. */
static inline DVM_HOST_DEVICE void dvm_impl_anywhere(void) {}
#define DVM_PTX_HOLD_ACCESSES() \
  __asm__ __volatile__("" : : "i"(__builtin_function_start(dvm_impl_anywhere)) : "memory")
#else
/* An inlined function's stop only at an atomic, which also holds the thread's arrays in memory. */
typedef __attribute__((address_space(5))) int *dvm_impl_ptx_local;
#ifdef __OPENCL_C_VERSION__
#define DVM_PTX_LOCAL(address) __builtin_astype(address, dvm_impl_ptx_local)
#else
#define DVM_PTX_LOCAL(address) (dvm_impl_ptx_local)(address)
#endif
/* Unoptimized code cannot use that atomic. Bitcode finds out once it is linked. */
#ifdef DEVMINT_BUILD_BITCODE
__attribute__((const)) _Bool dvm_impl_caller_is_optimized(void);
#define DVM_CALLER_IS_OPTIMIZED dvm_impl_caller_is_optimized()
#else
#define DVM_CALLER_IS_OPTIMIZED 1
#endif
#define DVM_PTX_HOLD_ACCESSES() \
  do { \
    int dvm_unread; \
    if (DVM_CALLER_IS_OPTIMIZED) { \
      (void)__atomic_fetch_or(DVM_PTX_LOCAL(&dvm_unread), 0, __ATOMIC_ACQ_REL); \
    } \
  } while (0)
#endif

/* Optimized code forced into a caller at -O0 can make LLVM 22 emit invalid SPIR-V. */
#if defined(__clang__) && !defined(__SPIRV64__)
#define DVM_INLINED_IN_BITCODE DVM_ALWAYS_INLINE
#else
#define DVM_INLINED_IN_BITCODE __attribute__((flatten))
#endif

/* Declarations, inside a function, of what the backend or another library defines. */
#define DVM_SPIRV_BUILTIN extern DVM_HOST_DEVICE __attribute__((overloadable))
#define DVM_SPIRV_PURE DVM_SPIRV_BUILTIN DVM_CONST
#define DVM_EXTERN extern DVM_HOST_DEVICE
#define DVM_QUOTE(text) #text
#define DVM_QUOTE_VALUE(macro) DVM_QUOTE(macro)
#define DVM_SYMBOL(name) __asm__(DVM_QUOTE_VALUE(__USER_LABEL_PREFIX__) name)

#if defined(__clang__) && !defined(__cplusplus) && __clang_major__ < 22
/* In C, clang 19 crashes on a struct that is not an lvalue. */
#define DVM_BIT_CAST(To, value) __builtin_bit_cast(To, (__typeof__(value)[1]){value}[0])
#elif defined(__clang__) && !defined(__NVCC__)
#define DVM_BIT_CAST(To, value) __builtin_bit_cast(To, value)
#elif defined(__cplusplus)
extern "C++" {
template <class To, class From> DVM_INLINE To dvm_impl_bit_cast(From from) {
  const union {
    From from;
    To to;
  } both = {from};
  return both.to;
}
}
#define DVM_BIT_CAST(To, value) dvm_impl_bit_cast<To>(value)
#else
#define DVM_BIT_CAST(To, value) \
  (((union { \
    __typeof__(value) from; \
    To to; \
  }){value}) \
          .to)
#endif

/* DVM_REFUSED prototype DVM_BECAUSE(parameter, message) makes each call a compile error. Only a
 * call: a _Generic also names the functions that it does not choose. */
#if defined(__NVCC__) || defined(__CUDACC_RTC__)
#define DVM_REFUSED DVM_HOST_DEVICE
#define DVM_BECAUSE(parameter, message) = delete
#elif defined(__clang__)
#define DVM_REFUSED __extension__ DVM_HOST_DEVICE
/* NOLINTBEGIN(bugprone-sizeof-expression): the parameter may be a pointer */
#define DVM_BECAUSE(parameter, message) \
  __attribute__((diagnose_if(sizeof(parameter) != 0, message, "error")))
/* NOLINTEND(bugprone-sizeof-expression) */
#else
#define DVM_REFUSED
#define DVM_BECAUSE(parameter, message) __attribute__((error(message)))
#endif

/* A statement that stops the compile if it is reached, for what only some chips of a target lack.
 * Under nvcc the reason shows as the name of a missing function. */
#if defined(__NVCC__) || defined(__CUDACC_RTC__)
#define DVM_ERROR_IF_CALLED(message)
#else
#define DVM_ERROR_IF_CALLED(message) __attribute__((error(message)))
#endif
#define DVM_STOP_COMPILE(reason) \
  DVM_EXTERN DVM_ERROR_IF_CALLED(#reason) void dvm_impl_##reason(void); \
  dvm_impl_##reason()

/* Stops a compile that uses a state space which its PTX lacks: generic addresses of parameters came
 * in 7.7. No builtin tells 7.1 to 7.6 from later versions, so there the error is left to ptxas. */
#define DVM_PTX_NEEDS_SPACE(space) DVM_PTX_NEEDS_SPACE_##space()
#define DVM_PTX_NEEDS_SPACE_global() (void)0
#define DVM_PTX_NEEDS_SPACE_shared() (void)0
#define DVM_PTX_NEEDS_SPACE_local() (void)0
#define DVM_PTX_NEEDS_SPACE_const() (void)0
#if defined(__NVPTX__) && defined(__CUDA_ARCH__) && !defined(DEVMINT_BUILD_BITCODE) && \
    __CUDA_ARCH__ >= 750 && DVM_PTX_VERSION < (__CUDA_ARCH__ >= 800 ? 71 : 70)
DVM_EXPORTED __attribute__((error("on nvptx, the functions for grid constants need PTX 7.7; "
                                  "pass --cuda-feature=+ptx77"))) void
dvm_impl_needs_ptx_77(void);
#define DVM_PTX_NEEDS_SPACE_param() dvm_impl_needs_ptx_77()
#else
#define DVM_PTX_NEEDS_SPACE_param() (void)0
#endif

#ifdef __cplusplus
#include "cpp/constraints.h"
#endif

#endif /* DEVMINT_COMPILER_H */
