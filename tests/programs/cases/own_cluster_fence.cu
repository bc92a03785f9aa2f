// A program's own fallback for a function of the clusters is the one that it calls.
#if defined(DEVMINT_HAS___threadfence_cluster) && defined(__CUDA_ARCH__)
__device__ void __threadfence_cluster() {
  __threadfence();
}
#endif
__global__ void k(int *p) {
  *p = DEVMINT_HAS___threadfence_cluster;
  __threadfence_cluster();
}
