/* Constants. Made by tools/coefficients.py from the Sollya scripts. */
/* sqrt(2 / pi), and what rounding leaves of it. */
#define dvm_impl_envelope_unit_f32 0x1.988454p-1f
#define dvm_impl_envelope_unit_f64 0x1.9884533d43651p-1
#define dvm_impl_envelope_unit_lo_f32 (-0x1.857936p-26f)
#define dvm_impl_envelope_unit_lo_f64 (-0x1.cbc0d30ebfd15p-55)
/* sqrt(2). */
#define dvm_impl_sqrt_two_f32 0x1.6a09e6p+0f
#define dvm_impl_sqrt_two_f64 0x1.6a09e667f3bcdp+0
/* The slope of lgamma at 2, and what rounding leaves of it. */
#define dvm_impl_lgamma_slope_f32 0x1.b0ee6p-2f
#define dvm_impl_lgamma_slope_f64 0x1.b0ee6072093cep-2
#define dvm_impl_lgamma_slope_lo_f32 0x1.c824f4p-28f
#define dvm_impl_lgamma_slope_lo_f64 0x1.6cb90701fbfabp-58
/* (log(2 pi) - 1) / 2, and what rounding leaves of it. */
#define dvm_impl_stirling_f32 0x1.acfe3ap-2f
#define dvm_impl_stirling_f64 0x1.acfe390c97d69p-2
#define dvm_impl_stirling_lo_f32 (-0x1.e6d052p-27f)
#define dvm_impl_stirling_lo_f64 0x1.3494bc9001442p-56
/* log(pi), and what rounding leaves of it. */
#define dvm_impl_log_pi_f32 0x1.250d04p+0f
#define dvm_impl_log_pi_f64 0x1.250d048e7a1bdp+0
#define dvm_impl_log_pi_lo_f32 0x1.1cf438p-25f
#define dvm_impl_log_pi_lo_f64 0x1.7abf2ad8d5088p-57
