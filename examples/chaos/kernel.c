/* Two chaotic maps, which turn an error in the last place into another orbit within a hundred
 * steps. One source for all four targets, with the same bits on each. */
#include "../launch/kernel.h"
#include "orbits.h"

#include <devmint/arithmetic.h>
#include <devmint/portable.h>

/* A compiler may fuse the caller's own a * b + c or not, so those are spelled out too. */
KERNEL void chaos(GLOBAL struct orbit *orbits) {
  GLOBAL struct orbit *orbit = orbits + THREAD_IN_GRID;
  double angle = orbit->angle, momentum = orbit->momentum;
  float x = orbit->x, y = orbit->y;
  for (int step = 0; step < STEPS; step++) {
    /* Chirikov's kicked rotor. The angle is never wrapped, and grows into the millions. */
    momentum = dvm_fma_rn_f64(8, dvm_portable_sin_f64(angle), momentum);
    angle = dvm_add_rn_f64(angle, momentum);

    /* Ikeda's map of light in a ring, with a phase that falls off exponentially. */
    const float intensity = dvm_fma_rn_f32(x, x, dvm_mul_rn_f32(y, y));
    const float phase = dvm_fma_rn_f32(-12, dvm_portable_exp_f32(-intensity), 0.4F);
    const float cosine = dvm_portable_cos_f32(phase), sine = dvm_portable_sin_f32(phase);
    const float turned = dvm_fma_rn_f32(x, cosine, dvm_mul_rn_f32(-y, sine));
    y = dvm_mul_rn_f32(0.6F, dvm_fma_rn_f32(x, sine, dvm_mul_rn_f32(y, cosine)));
    x = dvm_fma_rn_f32(0.6F, turned, 0.6F);
  }
  orbit->angle = angle;
  orbit->momentum = momentum;
  orbit->x = x;
  orbit->y = y;
}
