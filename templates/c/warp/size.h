/* warpSize is a constant where DVM_WARP_SIZE is. Elsewhere it is known only once the code runs, and
 * the compiler's error for a constant use of it names this function. */
#if defined(DEVMINT_NO_warpSize) || DVM_CLANGS_VARIABLES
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
