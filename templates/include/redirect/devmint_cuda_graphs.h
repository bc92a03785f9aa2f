/* The part of the runtime's device side that needs no relocatable code: the driver defines these.
 */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_REDIRECT_CUDA_GRAPHS_H
#define DEVMINT_REDIRECT_CUDA_GRAPHS_H

#if defined(__CUDA__) && !defined(__CLANG_RDC__) && CUDART_VERSION >= 12040
#define cudaStreamGraphTailLaunch ((cudaStream_t)(1ULL << 56))
#define cudaStreamGraphFireAndForget ((cudaStream_t)(2ULL << 56))
#define cudaStreamGraphFireAndForgetAsSibling ((cudaStream_t)(3ULL << 56))

extern "C" {
#ifndef CUDA_API_PER_THREAD_DEFAULT_STREAM
__device__ cudaError_t cudaGraphLaunch(cudaGraphExec_t, cudaStream_t);
#endif
__device__ void cudaGraphSetConditional(cudaGraphConditionalHandle, unsigned);
__device__ cudaError_t cudaGraphKernelNodeSetEnabled(cudaGraphDeviceNode_t, bool);
__device__ cudaError_t cudaGraphKernelNodeSetGridDim(cudaGraphDeviceNode_t, dim3);
__device__ cudaError_t cudaGraphKernelNodeSetParam(
    cudaGraphDeviceNode_t, size_t, const void *, size_t);
__device__ cudaError_t cudaGraphKernelNodeUpdatesApply(const cudaGraphKernelNodeUpdate *, size_t);
}

template <class T>
DVM_COMPAT_LIBC cudaError_t cudaGraphKernelNodeSetParam(
    cudaGraphDeviceNode_t node, size_t at, const T &to) {
  return cudaGraphKernelNodeSetParam(node, at, &to, sizeof to);
}

DVM_COMPAT_LIBC cudaGraphExec_t cudaGetCurrentGraphExec() {
  cudaGraphExec_t running;
  __asm__("mov.u64 %0, %%current_graph_exec;" : "=l"(running));
  return running;
}
#endif

#endif
