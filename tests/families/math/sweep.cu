/* The tuned float functions against libdevice's double ones: on every input where there is one
 * argument, and otherwise on 2^32 drawn ones. Prints each one's worst error in ulp, and where it
 * is. Fails if that is beyond the bound of CUDA's programming guide. */
#ifdef AS_AMD_MAY_ERR
#include "amd_models.cuh"
#endif

#include "../portable/float_error.cuh"
#include "../portable/gpu.h"
#include "../portable/scatter.h"

#include <devmint/math.h>

/* `ulp` counts from the correctly rounded result, and holds from `low` to `high`. Elsewhere
 * `absolute` is allowed too. */
struct Bound {
  double ulp, low, high, absolute;
};

struct Arguments {
  float x, y, z, w;
  int n;
};

__device__ float between(uint64_t bits, double low, double high) {
  return (float)(low + (high - low) * fraction_of(scatter(bits)));
}

struct Every {
  static __device__ Arguments draw(uint64_t i) { return {__uint_as_float((unsigned)i)}; }
};

/* Any bits, or values of nearly one size. */
struct Points {
  static __device__ Arguments draw(uint64_t i) {
    float values[4];
    for (int k = 0; k < 4; k++) {
      values[k] = i % 8 ? ldexpf(between(4 * i + k, -2, 2), (int)(i >> 3 & 15) * 19 - 150)
                        : __uint_as_float((unsigned)scatter(4 * i + k));
    }
    return {values[0], values[1], values[2], values[3]};
  }
};

/* Every x, with a y that takes the result anywhere in the range, or with a small multiple of 1/2.
 */
struct Powers {
  static __device__ Arguments draw(uint64_t i) {
    const float x =
        i >> 31 ? between(i, 0.5, 2) : __uint_as_float((unsigned)(i * 2 + (i >> 9 & 1)));
    const float y = between(i + 1, -152, 130) / log2f(fabsf(x));
    return {x, scatter(i) % 4 ? y : rintf(between(i + 2, -140, 140)) / 2};
  }
};

struct Orders {
  static __device__ Arguments draw(uint64_t i) {
    return {between(i, 0, 1) * between(i + 1, 0, 40), 0, 0, 0, (int)(i % 18)};
  }
};

template <class Function, class Inputs>
__global__ void sweep(unsigned long long *worst_of_all, Bound bound) {
  unsigned long long worst = 0;
  for (uint64_t i = blockIdx.x * blockDim.x + threadIdx.x; i >> 32 == 0;
      i += (uint64_t)gridDim.x * blockDim.x) {
    const Arguments a = Inputs::draw(i);
    const float result = Function::ours(a.x, a.y, a.z, a.w, a.n);
    const double exact = Function::exact(a.x, a.y, a.z, a.w, a.n);
    float error = error_in_ulp(result, exact);
    if (bound.absolute != 0 && !(a.x > bound.low && a.x < bound.high)) {
      error = fminf(error, (float)(fabs(result - exact) / bound.absolute * bound.ulp));
    }
    worst = max(worst, (unsigned long long)__float_as_uint(error) << 32 | i);
  }
  atomicMax(worst_of_all, worst);
}

template <class Inputs> __global__ void print(unsigned long long worst) {
  const Arguments a = Inputs::draw((unsigned)worst);
  printf("%.3f at %.9g %.9g %d\n", __uint_as_float((unsigned)(worst >> 32)), a.x, a.y, a.n);
}

template <class Function, class Inputs> bool holds(const char *name, Bound bound) {
  unsigned long long worst = 0, *on_device;
  check(cudaMalloc(&on_device, sizeof worst));
  check(cudaMemset(on_device, 0, sizeof worst));
  sweep<Function, Inputs><<<4096, 256>>>(on_device, bound);
  check(cudaMemcpy(&worst, on_device, sizeof worst, cudaMemcpyDeviceToHost));
  const bool is_within = DVM_BIT_CAST(float, (unsigned)(worst >> 32)) < bound.ulp + 0.5;
  std::printf("%s%s ", is_within ? "" : "BEYOND ITS BOUND: ", name);
  print<Inputs><<<1, 1>>>(worst);
  check(cudaDeviceSynchronize());
  return is_within;
}

#define SWEEP_AS(name, our_value, exact_value, Inputs, ...) \
  { \
    struct Function { \
      static __device__ float ours(float x, float y, float z, float w, int n) { \
        return our_value; \
      } \
      static __device__ double exact(double x, double y, double z, double w, int n) { \
        return exact_value; \
      } \
    }; \
    all_hold &= holds<Function, Inputs>(#name, {__VA_ARGS__}); \
  }
#define SWEEP_OF(name, arguments, ...) \
  SWEEP_AS(name, dvm_##name##_f32 arguments, name arguments, __VA_ARGS__)
#define SWEEP(name, ...) SWEEP_OF(name, (x), Every, __VA_ARGS__)
#define SWEEP_BOTH(name, sine, cosine, ulp) \
  SWEEP_AS(name / sine, (dvm_##name##_f32(x, &y, &z), y), sine(x), Every, ulp) \
  SWEEP_AS(name / cosine, (dvm_##name##_f32(x, &y, &z), z), cosine(x), Every, ulp)

int main() {
  std::printf("# %s\n", open_gpu().name);
  bool all_hold = true;
  /* clang-format off */
  SWEEP(sin, 2) SWEEP(cos, 2) SWEEP(tan, 4) SWEEP(sinpi, 1) SWEEP(cospi, 1)
  SWEEP_BOTH(sincos, sin, cos, 2) SWEEP_BOTH(sincospi, sinpi, cospi, 1)
  SWEEP(asin, 2) SWEEP(acos, 2) SWEEP(atan, 2) SWEEP_OF(atan2, (x, y), Points, 3)
  SWEEP(sinh, 3) SWEEP(cosh, 2) SWEEP(tanh, 2) SWEEP(asinh, 3) SWEEP(acosh, 4) SWEEP(atanh, 3)
  SWEEP(exp, 2) SWEEP(exp2, 2) SWEEP(exp10, 2) SWEEP(expm1, 1) SWEEP_OF(pow, (x, y), Powers, 4)
  SWEEP(log, 1) SWEEP(log2, 1) SWEEP(log10, 2) SWEEP(log1p, 1)
  SWEEP(rsqrt, 2) SWEEP(cbrt, 1) SWEEP(rcbrt, 1)
  SWEEP_OF(hypot, (x, y), Points, 3) SWEEP_OF(rhypot, (x, y), Points, 2)
  SWEEP_OF(norm3d, (x, y, z), Points, 3) SWEEP_OF(rnorm3d, (x, y, z), Points, 2)
  SWEEP_OF(norm4d, (x, y, z, w), Points, 3) SWEEP_OF(rnorm4d, (x, y, z, w), Points, 2)
  SWEEP(erf, 2) SWEEP(erfc, 4) SWEEP(erfcx, 4) SWEEP(erfinv, 2) SWEEP(erfcinv, 4)
  SWEEP(normcdf, 5) SWEEP(normcdfinv, 5) SWEEP(tgamma, 5) SWEEP(lgamma, 6, -2.264, HUGE_VAL, 0x1p-22)
  SWEEP(j0, 9, -8, 8, 2.2e-6) SWEEP(j1, 9, -8, 8, 2.2e-6)
  SWEEP(y0, 9, -8, 8, 2.2e-6) SWEEP(y1, 9, -8, 8, 2.2e-6)
  SWEEP(cyl_bessel_i0, 6) SWEEP(cyl_bessel_i1, 6)
  /* CUDA states no bound for these orders, and libdevice's own have faults. */
  SWEEP_AS(jn, dvm_jn_f32(n, x), dvm_portable_jn_f64(n, x), Orders, 47.5, -0.5, 0.5, 2.2e-6)
  SWEEP_AS(yn, dvm_yn_f32(n, x), dvm_portable_yn_f64(n, x), Orders, 47.5, -0.5, 0.5, 2.2e-6)
      /* clang-format on */
      return !all_hold;
}
