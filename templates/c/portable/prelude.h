/* These bodies use no + - * or / on floats, only the dvm_*_rn functions, which no compiler fuses
 * or rewrites, even with a caller's arithmetic. */

/* A constant that differs between float and double. */
#define DVM_PER_TYPE(T, for_f32, for_f64) DVM_PER_TYPE_##T(for_f32, for_f64)
#define DVM_PER_TYPE_dvm_f32(for_f32, for_f64) (for_f32)
#define DVM_PER_TYPE_dvm_f64(for_f32, for_f64) (for_f64)

#define DVM_RARELY(condition) __builtin_expect(!!(condition), 0)

/* Adding it rounds a value below a third of it to an integer, which its low bits then hold. */
#define dvm_impl_rounder_f32 0x1.8p23f
#define dvm_impl_rounder_f64 0x1.8p52

/* A double word is the sum hi + lo, in which lo is small. A reduced value has an integer as well: a
 * power of two or a quadrant. */
/* clang-format off */
struct dvm_impl_wide_f32 { dvm_f32 hi, lo; };
struct dvm_impl_wide_f64 { dvm_f64 hi, lo; };
struct dvm_impl_reduced_f32 { dvm_f32 hi, lo; dvm_i32 n; };
struct dvm_impl_reduced_f64 { dvm_f64 hi, lo; dvm_i32 n; };
/* clang-format on */
