/* For amdgcn's IR on the host: float division while subnormals are flushed. */
#include <devmint/arithmetic.h>

#include "self_check.h"

KERNEL void normal_quotients_are_rounded_once(GLOBAL word *report) {
  enum { FLOAT_SUBNORMALS = 1 << 11 | 4 << 6 | 1 };
  __builtin_amdgcn_s_setreg(FLOAT_SUBNORMALS, 0);
  dvm_u64 state = 1;
  for (int i = 0; i < 100000; i++) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    /* Dividends from 2^-126 to 2^-95, whose residuals are subnormal, and divisors below 1. */
    const dvm_f32 a = DVM_BIT_CAST(dvm_f32, (dvm_u32)(state >> 36) + 0x00800000);
    const dvm_f32 b = DVM_BIT_CAST(dvm_f32, ((dvm_u32)(state >> 8) & 0x7fffff) | 0x3f000000);
    const volatile dvm_f64 wide = (dvm_f64)a / (dvm_f64)b; /* wide enough to round twice */
    EXPECT(dvm_div_rn_f32(a, b) == (dvm_f32)wide);
  }
  EXPECT(__builtin_amdgcn_s_getreg(FLOAT_SUBNORMALS) == 0);
}
