/* For compat.h under DEVMINT_HOST_WARP: __shared__, and the lines that reports give. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_CUDA_NAMES_H
#define DEVMINT_SIMT_CUDA_NAMES_H

#include "../atomic.h"
#include "../sync.h"
#include "../warp.h"
#include "thread.h"

/* thread_local is the one word that may follow static, extern or nothing. */
#undef __shared__
#define __shared__ DVM_SIMT_SPACED thread_local

/* Empty, since the C++ libraries write it inside attributes. */
#ifndef __noinline__
#include <cstddef>
#define __noinline__
#endif

/* But alignas may not follow it, as it does in many kernels. GNU's spelling may. */
#ifndef DEVMINT_NO_alignas
template <class T> constexpr DVM_SIZE_TYPE dvm_simt_alignment() {
  return alignof(T);
}
template <DVM_SIZE_TYPE bytes> constexpr DVM_SIZE_TYPE dvm_simt_alignment() {
  return bytes ? bytes : 1;
}
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define alignas(...) __attribute__((aligned(dvm_simt_alignment<__VA_ARGS__>())))
#ifdef __clang__
#pragma clang diagnostic pop
#endif
#endif

/* Programs hide their kernels behind this. It comes after devmint has found its target. */
#ifndef DEVMINT_CUDA_ARCH
#define DEVMINT_CUDA_ARCH 800
#endif
#if DEVMINT_CUDA_ARCH && !defined(__CUDA_ARCH__)
#define __CUDA_ARCH__ DEVMINT_CUDA_ARCH
#endif

/* While compat.h defines its functions, the macros below give each a last parameter, whose default
 * is the caller's line. Elsewhere they change nothing, so a program can declare its own overloads.
 */
#define DVM_SIMT_JOIN(a, b) a##b
#define DVM_SIMT_JOIN_VALUES(a, b) DVM_SIMT_JOIN(a, b)
#define DVM_SIMT_BY_PHASE(name) DVM_SIMT_JOIN_VALUES(name##_, DVM_DEFINES_NAMES)

/* For the functions of compat.h that get no such parameter. */
static inline void dvm_simt_called() {}
#undef DVM_SIMT_NOTE
#define DVM_SIMT_NOTE() DVM_SIMT_BY_PHASE(DVM_SIMT_NOTE)()
#define DVM_SIMT_NOTE_() dvm_simt_called()
#define DVM_SIMT_NOTE_DVM_DEFINES_NAMES() DVM_SIMT_NOTE_HERE()

#define DVM_SIMT_CALL(...) DVM_SIMT_BY_PHASE(DVM_SIMT_CALL)(0, __VA_ARGS__)
#define DVM_SIMT_STEP(...) DVM_SIMT_BY_PHASE(DVM_SIMT_CALL)(DVM_SIMT_IN_STEP, __VA_ARGS__)
#define DVM_SIMT_READ(...) DVM_SIMT_BY_PHASE(DVM_SIMT_CALL)(DVM_SIMT_READS_IN_STEP, __VA_ARGS__)
#define DVM_SIMT_CALL_DVM_DEFINES_NAMES(flags, ...) __VA_ARGS__
#define DVM_SIMT_CALL_(flags, ...) \
  DVM_SIMT_BEFORE(__VA_ARGS__, ) \
  __attribute__((unused)) const dvm_simt_caller &dvm_simt_called = DVM_SIMT_CALLER(flags)

/* The parameters and a comma, or nothing for `void`. */
#define DVM_SIMT_BEFORE(first, ...) \
  DVM_SIMT_SECOND(DVM_SIMT_IS_##first, DVM_SIMT_KEEP, )(first, __VA_ARGS__)
#define DVM_SIMT_IS_void , DVM_SIMT_DROP
#define DVM_SIMT_SECOND(...) DVM_SIMT_SECOND_OF(__VA_ARGS__)
#define DVM_SIMT_SECOND_OF(first, second, ...) second
#define DVM_SIMT_KEEP(...) __VA_ARGS__
#define DVM_SIMT_DROP(...)

#define __syncthreads(...) __syncthreads(DVM_SIMT_CALL(__VA_ARGS__))
#define __syncthreads_count(...) __syncthreads_count(DVM_SIMT_CALL(__VA_ARGS__))
#define __syncthreads_and(...) __syncthreads_and(DVM_SIMT_CALL(__VA_ARGS__))
#define __syncthreads_or(...) __syncthreads_or(DVM_SIMT_CALL(__VA_ARGS__))
#define __barrier_sync(...) __barrier_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __barrier_sync_count(...) __barrier_sync_count(DVM_SIMT_CALL(__VA_ARGS__))
#define __syncwarp(...) __syncwarp(DVM_SIMT_CALL(__VA_ARGS__))
#define __activemask(...) __activemask(DVM_SIMT_CALL(__VA_ARGS__))
#define __ballot_sync(...) __ballot_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __all_sync(...) __all_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __any_sync(...) __any_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __uni_sync(...) __uni_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __shfl_sync(...) __shfl_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __shfl_up_sync(...) __shfl_up_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __shfl_down_sync(...) __shfl_down_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __shfl_xor_sync(...) __shfl_xor_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __match_any_sync(...) __match_any_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __match_all_sync(...) __match_all_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __reduce_add_sync(...) __reduce_add_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __reduce_min_sync(...) __reduce_min_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __reduce_max_sync(...) __reduce_max_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __reduce_and_sync(...) __reduce_and_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __reduce_or_sync(...) __reduce_or_sync(DVM_SIMT_CALL(__VA_ARGS__))
#define __reduce_xor_sync(...) __reduce_xor_sync(DVM_SIMT_CALL(__VA_ARGS__))

#define __ballot(...) __ballot(DVM_SIMT_STEP(__VA_ARGS__))
#define __ballot64(...) __ballot64(DVM_SIMT_STEP(__VA_ARGS__))
#define __all(...) __all(DVM_SIMT_STEP(__VA_ARGS__))
#define __any(...) __any(DVM_SIMT_STEP(__VA_ARGS__))
#define __shfl(...) __shfl(DVM_SIMT_READ(__VA_ARGS__))
#define __shfl_up(...) __shfl_up(DVM_SIMT_READ(__VA_ARGS__))
#define __shfl_down(...) __shfl_down(DVM_SIMT_READ(__VA_ARGS__))
#define __shfl_xor(...) __shfl_xor(DVM_SIMT_READ(__VA_ARGS__))
#define __lanemask_lt(...) __lanemask_lt(DVM_SIMT_STEP(__VA_ARGS__))
#define __lanemask_gt(...) __lanemask_gt(DVM_SIMT_STEP(__VA_ARGS__))
#define __match_any(...) __match_any(DVM_SIMT_STEP(__VA_ARGS__))
#define __match_all(...) __match_all(DVM_SIMT_STEP(__VA_ARGS__))

#define atomicAdd(...) atomicAdd(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicAdd_block(...) atomicAdd_block(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicAdd_system(...) atomicAdd_system(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicSub(...) atomicSub(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicSub_block(...) atomicSub_block(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicSub_system(...) atomicSub_system(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicAnd(...) atomicAnd(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicAnd_block(...) atomicAnd_block(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicAnd_system(...) atomicAnd_system(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicOr(...) atomicOr(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicOr_block(...) atomicOr_block(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicOr_system(...) atomicOr_system(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicXor(...) atomicXor(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicXor_block(...) atomicXor_block(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicXor_system(...) atomicXor_system(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicExch(...) atomicExch(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicExch_block(...) atomicExch_block(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicExch_system(...) atomicExch_system(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicMin(...) atomicMin(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicMin_block(...) atomicMin_block(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicMin_system(...) atomicMin_system(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicMax(...) atomicMax(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicMax_block(...) atomicMax_block(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicMax_system(...) atomicMax_system(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicCAS(...) atomicCAS(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicCAS_block(...) atomicCAS_block(DVM_SIMT_CALL(__VA_ARGS__))
#define atomicCAS_system(...) atomicCAS_system(DVM_SIMT_CALL(__VA_ARGS__))
#define __threadfence(...) __threadfence(DVM_SIMT_CALL(__VA_ARGS__))
#define __threadfence_block(...) __threadfence_block(DVM_SIMT_CALL(__VA_ARGS__))
#define __threadfence_system(...) __threadfence_system(DVM_SIMT_CALL(__VA_ARGS__))

#endif
