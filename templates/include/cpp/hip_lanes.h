/* What HIP's names for a swizzle and a DPP move call, and their forms as macros. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_HIP_LANES_H
#define DEVMINT_CPP_HIP_LANES_H

#if DVM_TARGET_AMDGCN
#define DVM_MOVE_BY(instruction, ...) __builtin_amdgcn_##instruction(__VA_ARGS__)
#else
#include "late_refusal.h"
DVM_DECLARE_REFUSED(int, dvm_impl_move_as_amd, (int, int, int = 0, int = 0, bool = false), dpp,
    "HIP's swizzle and DPP functions are unsupported on nvptx and "
    "spirv64: they are AMD's instructions, so use a shuffle")
#define DVM_MOVE_BY(instruction, ...) dvm_impl_move_as_amd(__VA_ARGS__)
#endif

template <int pattern, class Word>
DVM_COMPAT_LIBC DVM_CONVERGENT Word dvm_impl_swizzle(Word value) {
  return __builtin_bit_cast(Word, DVM_MOVE_BY(ds_swizzle, __builtin_bit_cast(int, value), pattern));
}

template <int control, int rows, int banks, bool zero_if_outside>
DVM_COMPAT_LIBC DVM_CONVERGENT int dvm_impl_move_dpp(int value) {
  return DVM_MOVE_BY(mov_dpp, value, control, rows, banks, zero_if_outside);
}

#define __hip_ds_swizzle(value, pattern) __hip_ds_swizzle_N<(pattern)>(value)
#define __hip_ds_swizzlef(value, pattern) __hip_ds_swizzlef_N<(pattern)>(value)
#define __hip_move_dpp(value, control, rows, banks, zero_if_outside) \
  __hip_move_dpp_N<(control), (rows), (banks), (zero_if_outside)>(value)

#undef DVM_MOVE_BY

#endif
