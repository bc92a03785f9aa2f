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
#define KERNEL C_LINKAGE __attribute__((global))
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
#define SHARED static
#endif
#define DEVICE_FUNCTION static inline ON_DEVICE

#if DVM_TARGET_SPIRV64
DVM_SPIRV_BUILTIN dvm_u64 __spirv_BuiltInLocalInvocationId(int axis);
DVM_SPIRV_BUILTIN dvm_u64 __spirv_BuiltInWorkgroupSize(int axis);
DVM_SPIRV_BUILTIN dvm_u64 __spirv_BuiltInWorkgroupId(int axis);
DVM_SPIRV_BUILTIN dvm_u64 __spirv_BuiltInNumWorkgroups(int axis);
DVM_SPIRV_BUILTIN __attribute__((convergent)) void __spirv_ControlBarrier(int, int, int);
#define THREAD_IN_BLOCK ((dvm_u32)__spirv_BuiltInLocalInvocationId(0))
#define THREADS_IN_BLOCK ((dvm_u32)__spirv_BuiltInWorkgroupSize(0))
#define BLOCK_IN_GRID ((dvm_u32)__spirv_BuiltInWorkgroupId(0))
#define BLOCKS_IN_GRID ((dvm_u32)__spirv_BuiltInNumWorkgroups(0))
#define BLOCK_BARRIER() __spirv_ControlBarrier(2, 2, 0x308)
#elif DVM_TARGET_AMDGCN
#define THREAD_IN_BLOCK __builtin_amdgcn_workitem_id_x()
#define THREADS_IN_BLOCK ((dvm_u32)__builtin_amdgcn_workgroup_size_x())
#define BLOCK_IN_GRID __builtin_amdgcn_workgroup_id_x()
#define BLOCKS_IN_GRID (*(const dvm_u32 *)__builtin_amdgcn_implicitarg_ptr())
#define BLOCK_BARRIER() \
  (__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"), __builtin_amdgcn_s_barrier(), \
      __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"))
#elif defined(__NVCC__)
#define THREAD_IN_BLOCK threadIdx.x
#define THREADS_IN_BLOCK blockDim.x
#define BLOCK_IN_GRID blockIdx.x
#define BLOCKS_IN_GRID gridDim.x
#define BLOCK_BARRIER() __syncthreads()
#elif DVM_TARGET_NVPTX
#define THREAD_IN_BLOCK ((dvm_u32)__nvvm_read_ptx_sreg_tid_x())
#define THREADS_IN_BLOCK ((dvm_u32)__nvvm_read_ptx_sreg_ntid_x())
#define BLOCK_IN_GRID ((dvm_u32)__nvvm_read_ptx_sreg_ctaid_x())
#define BLOCKS_IN_GRID ((dvm_u32)__nvvm_read_ptx_sreg_nctaid_x())
#define BLOCK_BARRIER() __nvvm_barrier_sync(0)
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
