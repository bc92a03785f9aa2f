/* clang lets <cmath> define its constexpr isnan, isless and the like beside __device__ functions of
 * the same signatures only if those come from a system header. */
#if DVM_SINGLE_SOURCE
#pragma clang system_header
#endif
