/* Stands in for CUDA's header: its host API, what <<<>>> calls, and the typed conveniences. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_REDIRECT_CUDA_RUNTIME_H
#define DEVMINT_REDIRECT_CUDA_RUNTIME_H

#include "devmint_cuda.h"

/* With this macro it would also declare the runtime's device side, which devmint does not have. */
#pragma push_macro("__CUDACC__")
#undef __CUDACC__
#include <cuda_runtime_api.h>
#pragma pop_macro("__CUDACC__")

#include "devmint_cuda_launch.h"

template <class T> inline cudaError_t cudaMalloc(T **pointer, size_t bytes) {
  return cudaMalloc((void **)pointer, bytes);
}

template <class T> inline cudaError_t cudaMallocAsync(T **pointer, size_t bytes, cudaStream_t on) {
  return cudaMallocAsync((void **)pointer, bytes, on);
}

template <class T>
inline cudaError_t cudaMallocManaged(
    T **pointer, size_t bytes, unsigned flags = cudaMemAttachGlobal) {
  return cudaMallocManaged((void **)pointer, bytes, flags);
}

template <class T>
inline cudaError_t cudaMallocPitch(T **pointer, size_t *pitch, size_t width, size_t height) {
  return cudaMallocPitch((void **)pointer, pitch, width, height);
}

template <class T> inline cudaError_t cudaHostAlloc(T **pointer, size_t bytes, unsigned flags) {
  return cudaHostAlloc((void **)pointer, bytes, flags);
}

template <class T>
inline cudaError_t cudaMallocHost(T **pointer, size_t bytes, unsigned flags = 0) {
  return cudaHostAlloc((void **)pointer, bytes, flags);
}

template <class T>
inline cudaError_t cudaHostGetDevicePointer(T **pointer, void *on_host, unsigned flags) {
  return cudaHostGetDevicePointer((void **)pointer, on_host, flags);
}

inline cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags) {
  return cudaEventCreateWithFlags(event, flags);
}

/* A variable of the device is named by the address of its shadow on the host. */
template <class T>
inline cudaError_t cudaMemcpyToSymbol(const T &symbol, const void *from, size_t bytes,
    size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaMemcpyToSymbol((const void *)&symbol, from, bytes, offset, kind);
}

template <class T>
inline cudaError_t cudaMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes,
    size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t on = nullptr) {
  return cudaMemcpyToSymbolAsync((const void *)&symbol, from, bytes, offset, kind, on);
}

template <class T>
inline cudaError_t cudaMemcpyFromSymbol(void *to, const T &symbol, size_t bytes, size_t offset = 0,
    cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaMemcpyFromSymbol(to, (const void *)&symbol, bytes, offset, kind);
}

template <class T>
inline cudaError_t cudaMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes,
    size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t on = nullptr) {
  return cudaMemcpyFromSymbolAsync(to, (const void *)&symbol, bytes, offset, kind, on);
}

template <class T> inline cudaError_t cudaGetSymbolAddress(void **address, const T &symbol) {
  return cudaGetSymbolAddress(address, (const void *)&symbol);
}

template <class T> inline cudaError_t cudaGetSymbolSize(size_t *bytes, const T &symbol) {
  return cudaGetSymbolSize(bytes, (const void *)&symbol);
}

template <class... A>
inline cudaError_t cudaLaunchKernel(void (*kernel)(A...), dim3 blocks, dim3 threads,
    void **arguments, size_t shared = 0, cudaStream_t on = nullptr) {
  return cudaLaunchKernel((const void *)kernel, blocks, threads, arguments, shared, on);
}

template <class... A>
inline cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, void (*kernel)(A...)) {
  return cudaFuncGetAttributes(attributes, (const void *)kernel);
}

template <class... A>
inline cudaError_t cudaFuncSetAttribute(void (*kernel)(A...), cudaFuncAttribute which, int value) {
  return cudaFuncSetAttribute((const void *)kernel, which, value);
}

template <class... A>
inline cudaError_t cudaFuncSetCacheConfig(void (*kernel)(A...), cudaFuncCache preference) {
  return cudaFuncSetCacheConfig((const void *)kernel, preference);
}

template <class... A>
inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    int *blocks, void (*kernel)(A...), int threads, size_t shared) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(
      blocks, (const void *)kernel, threads, shared);
}

#endif
