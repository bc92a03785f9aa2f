/* What a kernel needs to be one on each target: an entry point, its place in the grid, a barrier.
 */
#ifndef EXAMPLES_KERNEL_H
#define EXAMPLES_KERNEL_H

#include <devmint/types.h>

#ifdef __cplusplus
#define C_LINKAGE extern "C"
#else
#define C_LINKAGE
#endif

#if DVM_SINGLE_SOURCE
#if DVM_TARGET_SPIRV64 && defined(DEVMINT_WARP_SIZE)
#define KERNEL C_LINKAGE __global__
#else
#define KERNEL C_LINKAGE __attribute__((global))
#endif
#define ON_DEVICE __attribute__((device))
#define GLOBAL
#define IN_SHARED
#define SHARED __attribute__((shared))
#elif DVM_TARGET_SPIRV64 || DVM_TARGET_AMDGCN || DVM_TARGET_NVPTX
#define KERNEL C_LINKAGE __attribute__((device_kernel))
#define ON_DEVICE
#define GLOBAL __attribute__((opencl_global))
#define IN_SHARED __attribute__((opencl_local))
#define SHARED static IN_SHARED __attribute__((loader_uninitialized))
#else
#ifdef _WIN32
#define KERNEL C_LINKAGE __attribute__((dllexport))
#else
#define KERNEL C_LINKAGE
#endif
#define ON_DEVICE
#define GLOBAL
#define IN_SHARED
#if DVM_FEATURE_HOST_LAUNCH
#define SHARED DVM_SHARED
#else
#define SHARED static
#endif
#endif
#define DEVICE_FUNCTION static inline ON_DEVICE

/* Without DEVMINT_HOST_WARP the host is one thread to devmint, and host.c gives the place. */
#if !DVM_TARGET_HOST || DVM_SINGLE_SOURCE || DVM_FEATURE_HOST_LAUNCH
#include <devmint/grid.h>
#include <devmint/sync.h>
#define THREAD_IN_BLOCK dvm_thread_index_x()
#define THREADS_IN_BLOCK dvm_block_size_x()
#define BLOCK_IN_GRID dvm_block_index_x()
#define BLOCKS_IN_GRID dvm_grid_size_x()
#define BLOCK_BARRIER() dvm_barrier()
#else
#include "host.h"
#define THREAD_IN_BLOCK (host_place()->thread)
#define THREADS_IN_BLOCK (host_place()->threads)
#define BLOCK_IN_GRID (host_place()->block)
#define BLOCKS_IN_GRID (host_place()->blocks)
#define BLOCK_BARRIER() host_barrier()
#endif

#define THREAD_IN_GRID ((dvm_u32)(BLOCK_IN_GRID * THREADS_IN_BLOCK + THREAD_IN_BLOCK))
#define THREADS_IN_GRID ((dvm_u32)(BLOCKS_IN_GRID * THREADS_IN_BLOCK))

#endif
