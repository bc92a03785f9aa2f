/* Puts in place of NVIDIA's approximations ones that err as far as AMD's manuals allow: either
 * float beside the true value. AS_AMD_MAY_ERR has a bit for each instruction, set if it errs
 * upward. */
#pragma once

__device__ inline float beside(double exact, int instruction) {
  const float result =
      AS_AMD_MAY_ERR >> instruction & 1 ? __double2float_ru(exact) : __double2float_rd(exact);
  return fabs(exact) < 0x1p-126             ? (float)copysign(0.0, exact)
      : exact < 0x1p128 && exact > -0x1p128 ? result
                                            : (float)exact;
}

__device__ inline double flushed(float x) {
  return fabsf(x) < 0x1p-126f ? copysignf(0, x) : x;
}

#define __nvvm_ex2_approx_ftz_f(x) beside(exp2(flushed(x)), 0)
#define __nvvm_lg2_approx_ftz_f(x) beside(log2(flushed(x)), 1)
#define __nvvm_rcp_approx_ftz_f(x) beside(1 / flushed(x), 2)
#define __nvvm_rsqrt_approx_ftz_f(x) beside(1 / sqrt(flushed(x)), 3)
#define __nvvm_sqrt_approx_ftz_f(x) beside(sqrt(flushed(x)), 3)
