/* Debian's hip_fp16.h does not compile under clang 22. This has its types, laid out as there, and
 * one function for which HIP's answer is not CUDA's. */
struct __half {
  _Float16 data;
  __half() = default;
  __host__ __device__ __half(float x) : data(_Float16(x)) {}
  __host__ __device__ operator float() const { return data; }
};
struct __half2 {
  _Float16 __attribute__((ext_vector_type(2))) data;
};
struct __hip_bfloat16 {
  unsigned short data;
};
struct alignas(4) __hip_bfloat162 {
  __hip_bfloat16 x, y;
};
typedef __hip_bfloat16 __nv_bfloat16;
typedef __hip_bfloat162 __nv_bfloat162;

__device__ inline bool __hne(__half a, __half b) {
  return a.data != b.data;
}
