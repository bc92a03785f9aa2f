/* warpSize is a constant in a CUDA source, and where DVM_WARP_SIZE is. Elsewhere it is known only
 * once the code runs, and the compiler's error for a constant use of it names this function. */
#if defined(DEVMINT_NO_warpSize) || DVM_CLANGS_VARIABLES
#elif defined(DVM_SPLITS_WARPS)
static constexpr int warpSize = 32;
#elif DVM_FEATURE_HOST_LAUNCH
/* Outside a launch, code that needs no constant sees one lane. */
static constexpr struct dvm_impl_warp_size {
  int in_launch;
  constexpr operator int() const {
    return __builtin_is_constant_evaluated() || dvm_simt_warp_size() > 1 ? DVM_HOST_LANES : 1;
  }
} warpSize = {DVM_HOST_LANES};
#elif defined(DVM_WARP_SIZE)
static constexpr int warpSize = DVM_WARP_SIZE;
#else
DVM_COMPAT int dvm_warp_size_is_no_constant_without_DEVMINT_WARP_SIZE() {
  return dvm_warp_size();
}

static constexpr struct dvm_impl_warp_size {
  int known;
  DVM_HOST_DEVICE constexpr operator int() const {
    return known ? known : dvm_warp_size_is_no_constant_without_DEVMINT_WARP_SIZE();
  }
} warpSize = {};
#endif
