/* What the calls that calls.py writes are made of. */
#ifndef TESTS_DROPIN_CALLS_H
#define TESTS_DROPIN_CALLS_H

#include <devmint/types.h>

#include "../kernels/words.h"

#define OWN __attribute__((opencl_private))

/* The types that the libraries pass. */
typedef void passed_void;
typedef dvm_i8 passed_i8;
typedef dvm_i16 passed_i16;
typedef dvm_u16 passed_u16;
typedef dvm_i32 passed_i32;
typedef dvm_u32 passed_u32;
typedef dvm_i64 passed_i64;
typedef dvm_u64 passed_u64;
typedef float passed_f32;
typedef double passed_f64;
typedef _Float16 passed_f16;
typedef _Float16 passed_f16x2 __attribute__((ext_vector_type(2)));
typedef float passed_float2 __attribute__((ext_vector_type(2)));
typedef double passed_double2 __attribute__((ext_vector_type(2)));
typedef dvm_bool passed_bool;
typedef signed char passed_char4 __attribute__((ext_vector_type(4)));
typedef unsigned char passed_uchar4 __attribute__((ext_vector_type(4)));
typedef int passed_int2 __attribute__((ext_vector_type(2)));
typedef short passed_short2 __attribute__((ext_vector_type(2)));
typedef unsigned short passed_ushort2 __attribute__((ext_vector_type(2)));

/* The low bytes of a value, as another type. */
#define SAME_BITS(To, value) \
  (((union { \
    __typeof__(value) from; \
    To to; \
  }){value}) \
          .to)

#endif
