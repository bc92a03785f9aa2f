/* Constants. Made by tools/coefficients.py from the Sollya scripts. */
/* log(2), and what rounding leaves of it. */
#define dvm_impl_ln2_f32 0x1.62e43p-1f
#define dvm_impl_ln2_f64 0x1.62e42fefa39efp-1
#define dvm_impl_ln2_lo_f32 (-0x1.05c61p-29f)
#define dvm_impl_ln2_lo_f64 0x1.abc9e3b39803fp-56
/* log(10). */
#define dvm_impl_ln10_f32 0x1.26bb1cp+1f
#define dvm_impl_ln10_f64 0x1.26bb1bbb55516p+1
/* 1 / log(2), and what rounding leaves of it. */
#define dvm_impl_log2_e_f32 0x1.715476p+0f
#define dvm_impl_log2_e_f64 0x1.71547652b82fep+0
#define dvm_impl_log2_e_lo_f32 0x1.4ae0cp-26f
#define dvm_impl_log2_e_lo_f64 0x1.777d0ffda0d24p-56
/* log2(10). */
#define dvm_impl_log2_10_f32 0x1.a934fp+1f
#define dvm_impl_log2_10_f64 0x1.a934f0979a371p+1
/* log10(2), and what rounding leaves of it. */
#define dvm_impl_log10_2_f32 0x1.344136p-2f
#define dvm_impl_log10_2_f64 0x1.34413509f79ffp-2
#define dvm_impl_log10_2_lo_f32 (-0x1.ec10cp-27f)
#define dvm_impl_log10_2_lo_f64 (-0x1.9dc1da994fd21p-59)
/* log(10) times the low word of log10(2). */
#define dvm_impl_ln2_excess_f32 (-0x1.1b4172p-25f)
#define dvm_impl_ln2_excess_f64 (-0x1.dc5b0a78f8364p-58)
/* sqrt(1/2). */
#define dvm_impl_sqrt_half_f32 0x1.6a09e6p-1f
#define dvm_impl_sqrt_half_f64 0x1.6a09e667f3bcdp-1
/* 1 / log(10), and what rounding leaves of it. */
#define dvm_impl_log10_e_f32 0x1.bcb7b2p-2f
#define dvm_impl_log10_e_f64 0x1.bcb7b1526e50ep-2
#define dvm_impl_log10_e_lo_f32 (-0x1.5b235ep-27f)
#define dvm_impl_log10_e_lo_f64 0x1.95355baaafad3p-57
/* 2/3, and what rounding leaves of it. */
#define dvm_impl_two_thirds_f32 0x1.555556p-1f
#define dvm_impl_two_thirds_f64 0x1.5555555555555p-1
#define dvm_impl_two_thirds_lo_f32 (-0x1.555556p-26f)
#define dvm_impl_two_thirds_lo_f64 0x1.5555555555555p-55
/* log10(2) to 11 digits fewer, and the rest. */
#define dvm_impl_log10_2_short_f32 0x1.344p-2f
#define dvm_impl_log10_2_short_f64 0x1.34413509f78p-2
#define dvm_impl_log10_2_rest_f32 0x1.3509f8p-18f
#define dvm_impl_log10_2_rest_f64 0x1.fef311f12b358p-46
/* pi, and what rounding leaves of it. */
#define dvm_impl_pi_f32 0x1.921fb6p+1f
#define dvm_impl_pi_f64 0x1.921fb54442d18p+1
#define dvm_impl_pi_lo_f32 (-0x1.777a5cp-24f)
#define dvm_impl_pi_lo_f64 0x1.1a62633145c07p-53
/* pi / 2 in three parts. */
#define dvm_impl_half_pi_f32 0x1.921fb6p+0f
#define dvm_impl_half_pi_f64 0x1.921fb54442d18p+0
#define dvm_impl_half_pi_lo_f32 (-0x1.777a5cp-25f)
#define dvm_impl_half_pi_lo_f64 0x1.1a62633145c07p-54
#define dvm_impl_half_pi_lowest_f32 (-0x1.ee59dap-50f)
#define dvm_impl_half_pi_lowest_f64 (-0x1.f1976b7ed8fbcp-110)
/* pi / 4, and what rounding leaves of it. */
#define dvm_impl_quarter_pi_f32 0x1.921fb6p-1f
#define dvm_impl_quarter_pi_f64 0x1.921fb54442d18p-1
#define dvm_impl_quarter_pi_lo_f32 (-0x1.777a5cp-26f)
#define dvm_impl_quarter_pi_lo_f64 0x1.1a62633145c07p-55
/* 2 / pi. */
#define dvm_impl_two_over_pi_f32 0x1.45f306p-1f
#define dvm_impl_two_over_pi_f64 0x1.45f306dc9c883p-1
/* 1/3. */
#define dvm_impl_third_f32 0x1.555556p-2f
#define dvm_impl_third_f64 0x1.5555555555555p-2
