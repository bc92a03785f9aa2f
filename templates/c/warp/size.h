/* warpSize is a constant where DVM_WARP_SIZE is. Elsewhere it is known only once the code runs. */
#if defined(DEVMINT_NO_warpSize)
#elif defined(DVM_WARP_SIZE)
static constexpr int warpSize = DVM_WARP_SIZE;
#else
struct dvm_warp_size_is_no_constant_without_DEVMINT_WARP_SIZE {
  DVM_HOST_DEVICE DVM_ALWAYS_INLINE operator int() const { return dvm_warp_size(); }
};
static constexpr dvm_warp_size_is_no_constant_without_DEVMINT_WARP_SIZE warpSize = {};
#endif
