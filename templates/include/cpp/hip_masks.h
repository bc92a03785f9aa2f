/* For fill.h: CUDA's 32-bit masks, beside HIP's functions that take any mask and then assert.
 *
 * Those never refuse a call, so no filler exists for them. Each template here has the parameters of
 * HIP's but for the mask, which makes it the better match for such a mask and for no other. Its
 * empty pack makes it lose a tie with a template of the program's. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_HIP_MASKS_H
#define DEVMINT_CPP_HIP_MASKS_H

#if defined(HIP_VERSION_MAJOR) && defined(__HIP_PLATFORM_AMD__) && \
    (HIP_VERSION_MAJOR >= 7 ? !defined(HIP_DISABLE_WARP_SYNC_BUILTINS) \
                            : defined(HIP_ENABLE_WARP_SYNC_BUILTINS))

#define DVM_FILL_EXPAND(...) __VA_ARGS__
#define DVM_WITH_MASK(Mask, head, name, parameters, arguments, ...) \
  template <head, class... None> \
  DVM_FILL_OWN dvm_fill::answer<dvm_fill::name##_, unsigned, __VA_ARGS__> name( \
      Mask mask, DVM_FILL_EXPAND parameters, None...) { \
    return dvm_fill::forward<dvm_fill::name##_>(unsigned(mask), DVM_FILL_EXPAND arguments); \
  }
#define DVM_WITH_NARROW_MASKS(...) \
  DVM_WITH_MASK(unsigned, __VA_ARGS__) DVM_WITH_MASK(int, __VA_ARGS__)

#define DVM_FILL_VOTE(name) DVM_WITH_NARROW_MASKS(class = void, name, (int vote), (vote), int)
#define DVM_FILL_REDUCTION(name) \
  DVM_FILL_VOTE(name) DVM_WITH_NARROW_MASKS(class = void, name, (unsigned value), (value), unsigned)
#define DVM_FILL_ON_VALUE(name) DVM_WITH_NARROW_MASKS(class T, name, (T value), (value), T)
#define DVM_FILL_SHUFFLE(name, Lane) \
  DVM_WITH_NARROW_MASKS(class T, name, (T value, Lane lane, int width = dvm_warp_size()), \
      (value, lane, width), T, Lane, int)

#ifdef DEVMINT_HAS___syncwarp
template <class = void> DVM_FILL_OWN void __syncwarp(unsigned mask) {
  dvm_warp_barrier(mask);
}
template <class = void> DVM_FILL_OWN void __syncwarp(int mask) {
  dvm_warp_barrier(unsigned(mask));
}
#endif
#ifdef DEVMINT_HAS___ballot_sync
DVM_FILL_VOTE(__ballot_sync)
#endif
#ifdef DEVMINT_HAS___all_sync
DVM_FILL_VOTE(__all_sync)
#endif
#ifdef DEVMINT_HAS___any_sync
DVM_FILL_VOTE(__any_sync)
#endif
#ifdef DEVMINT_HAS___reduce_add_sync
DVM_FILL_REDUCTION(__reduce_add_sync)
#endif
#ifdef DEVMINT_HAS___reduce_min_sync
DVM_FILL_REDUCTION(__reduce_min_sync)
#endif
#ifdef DEVMINT_HAS___reduce_max_sync
DVM_FILL_REDUCTION(__reduce_max_sync)
#endif
#ifdef DEVMINT_HAS___reduce_and_sync
DVM_FILL_REDUCTION(__reduce_and_sync)
#endif
#ifdef DEVMINT_HAS___reduce_or_sync
DVM_FILL_REDUCTION(__reduce_or_sync)
#endif
#ifdef DEVMINT_HAS___reduce_xor_sync
DVM_FILL_REDUCTION(__reduce_xor_sync)
#endif
#ifdef DEVMINT_HAS___shfl_sync
DVM_FILL_SHUFFLE(__shfl_sync, int)
#endif
#ifdef DEVMINT_HAS___shfl_up_sync
DVM_FILL_SHUFFLE(__shfl_up_sync, unsigned)
#endif
#ifdef DEVMINT_HAS___shfl_down_sync
DVM_FILL_SHUFFLE(__shfl_down_sync, unsigned)
#endif
#ifdef DEVMINT_HAS___shfl_xor_sync
DVM_FILL_SHUFFLE(__shfl_xor_sync, int)
#endif
#ifdef DEVMINT_HAS___match_any_sync
DVM_FILL_ON_VALUE(__match_any_sync)
#endif
#ifdef DEVMINT_HAS___match_all_sync
DVM_WITH_NARROW_MASKS(class T, __match_all_sync, (T value, int *same), (value, same), T, int *)
#endif

#endif
#endif
