/* Constants. Made by tools/coefficients.py from the Sollya scripts. */
/* The square of a zero of J0, and the rest. */
#define dvm_impl_order0_j_zero1_f32 0x1.721fb8p+2f
#define dvm_impl_order0_j_zero1_f64 0x1.721fb80462bbbp+2
#define dvm_impl_order0_j_zero1_lo_f32 0x1.18aeeep-28f
#define dvm_impl_order0_j_zero1_lo_f64 0x1.db60c816c15d3p-52
/* The square of a zero of J0, and the rest. */
#define dvm_impl_order0_j_zero2_f32 0x1.e78a4ap+4f
#define dvm_impl_order0_j_zero2_f64 0x1.e78a4a621dd6fp+4
#define dvm_impl_order0_j_zero2_lo_f32 0x1.88775cp-22f
#define dvm_impl_order0_j_zero2_lo_f64 (-0x1.10d7c5048826bp-52)
/* A zero of Y0, and the rest. */
#define dvm_impl_order0_y_zero1_f32 0x1.c982ecp-1f
#define dvm_impl_order0_y_zero1_f64 0x1.c982eb8d417eap-1
#define dvm_impl_order0_y_zero1_lo_f32 (-0x1.cafa06p-27f)
#define dvm_impl_order0_y_zero1_lo_f64 0x1.ea9d270347f83p-56
/* A zero of Y0, and the rest. */
#define dvm_impl_order0_y_zero2_f32 0x1.fa9534p+1f
#define dvm_impl_order0_y_zero2_f64 0x1.fa9534d98569cp+1
#define dvm_impl_order0_y_zero2_lo_f32 0x1.b30ad4p-24f
#define dvm_impl_order0_y_zero2_lo_f64 (-0x1.f06ae7804384ep-54)
/* A zero of Y0, and the rest. */
#define dvm_impl_order0_y_zero3_f32 0x1.c581dcp+2f
#define dvm_impl_order0_y_zero3_f64 0x1.c581dc4e72103p+2
#define dvm_impl_order0_y_zero3_lo_f32 0x1.39c84p-24f
#define dvm_impl_order0_y_zero3_lo_f64 (-0x1.9774a495f56cfp-54)
/* 1 over the first zero of Y0, and the rest. */
#define dvm_impl_over_y_zero_f32 0x1.1e7d32p+0f
#define dvm_impl_over_y_zero_f64 0x1.1e7d3131dd6bap+0
#define dvm_impl_over_y_zero_lo_f32 (-0x1.9c4528p-25f)
#define dvm_impl_over_y_zero_lo_f64 0x1.e5197d7b65facp-54
/* The square of a zero of J1, and the rest. */
#define dvm_impl_order1_j_zero1_f32 0x1.d5d2b4p+3f
#define dvm_impl_order1_j_zero1_f64 0x1.d5d2b4189822cp+3
#define dvm_impl_order1_j_zero1_lo_f32 0x1.89822cp-25f
#define dvm_impl_order1_j_zero1_lo_f64 (-0x1.c6a0d245172bap-54)
/* The square of a zero of J1, and the rest. */
#define dvm_impl_order1_j_zero2_f32 0x1.89bf66p+5f
#define dvm_impl_order1_j_zero2_f64 0x1.89bf66072a432p+5
#define dvm_impl_order1_j_zero2_lo_f32 0x1.ca90c8p-25f
#define dvm_impl_order1_j_zero2_lo_f64 0x1.25355661cb79cp-51
/* A zero of Y1, and the rest. */
#define dvm_impl_order1_y_zero1_f32 0x1.193beep+1f
#define dvm_impl_order1_y_zero1_f64 0x1.193bed4dff243p+1
#define dvm_impl_order1_y_zero1_lo_f32 (-0x1.6401b8p-24f)
#define dvm_impl_order1_y_zero1_lo_f64 (-0x1.bd1e50d219bfdp-55)
/* A zero of Y1, and the rest. */
#define dvm_impl_order1_y_zero2_f32 0x1.5b7fe4p+2f
#define dvm_impl_order1_y_zero2_f64 0x1.5b7fe4e87b02ep+2
#define dvm_impl_order1_y_zero2_lo_f32 0x1.d0f606p-23f
#define dvm_impl_order1_y_zero2_lo_f64 0x1.dfe7bac228e8cp-52
/* A zero of Y1, and the rest. */
#define dvm_impl_order1_y_zero3_f32 0x1.13127ap+3f
#define dvm_impl_order1_y_zero3_f64 0x1.13127ae6169b4p+3
#define dvm_impl_order1_y_zero3_lo_f32 0x1.cc2d36p-22f
#define dvm_impl_order1_y_zero3_lo_f64 0x1.479cc068d9046p-52
/* What rounding leaves of log2(10). */
#define dvm_impl_log2_10_lo_f32 0x1.2f346ep-24f
/* log10(2) in two positive parts. */
#define dvm_impl_log10_2_down_f32 0x1.344134p-2f
#define dvm_impl_log10_2_down_f64 0x1.34413509f79fep-2
#define dvm_impl_log10_2_down_lo_f32 0x1.09f7ap-26f
#define dvm_impl_log10_2_down_lo_f64 0x1.e623e2566b02ep-55
/* log(pi) - (log(2 pi) + 1) / 2. */
#define dvm_impl_reflected_stirling_f32 (-0x1.18ca26p-2f)
#define dvm_impl_reflected_stirling_f64 (-0x1.18ca26d2af675p-2)
/* 1 / log(2) to 21 digits, and the rest. */
#define dvm_impl_log2_e_short_f32 0x1.71547p+0f
#define dvm_impl_log2_e_rest_f32 0x1.94ae0cp-22f
/* 1 / pi. */
#define dvm_impl_over_pi_f32 0x1.45f306p-2f
#define dvm_impl_over_pi_f64 0x1.45f306dc9c883p-2
/* pi in three positive parts. */
#define dvm_impl_pi_part1_f32 0x1.921fb4p+1f
#define dvm_impl_pi_part1_f64 0x1.921fb54442d18p+1
#define dvm_impl_pi_part2_f32 0x1.4442dp-23f
#define dvm_impl_pi_part2_f64 0x1.1a62633145c06p-53
#define dvm_impl_pi_part3_f32 0x1.846988p-47f
#define dvm_impl_pi_part3_f64 0x1.c1cd129024e08p-106
