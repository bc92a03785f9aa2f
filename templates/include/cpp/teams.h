/* For cooperative groups and matrix fragments, which count on warps of at least 32 lanes. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_TEAMS_H
#define DEVMINT_CPP_TEAMS_H

#include "../compat/base.h"

#define DVM_TOGETHER inline __device__ DVM_CONVERGENT DVM_ALWAYS_INLINE

/* A last parameter, through which the reports of launch.h name the line that called. */
#if DVM_FEATURE_HOST_LAUNCH
#define DVM_CALLER const dvm_simt_hold & = dvm_simt_hold(DVM_SIMT_CALLER(0))
#define DVM_AND_CALLER , DVM_CALLER
#else
#define DVM_CALLER
#define DVM_AND_CALLER
#endif

#if DVM_TARGET_SPIRV64 && DVM_SINGLE_SOURCE && DVM_WARP_SIZE < 32
#error "On spirv64, cooperative groups and matrix fragments need a DEVMINT_WARP_SIZE of 32 or 64."
#endif

DVM_TOGETHER unsigned dvm_impl_lanes_in_warp() {
  return unsigned(dvm_warp_size());
}

#endif
