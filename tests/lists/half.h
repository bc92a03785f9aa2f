/* Arithmetic and comparisons on small floats and their pairs. */
#ifndef TESTS_LIST_HALF_H
#define TESTS_LIST_HALF_H

#include "each.h"

/* clang-format off */
#define EACH_ORDERED(X, ...) \
  X(eq, __VA_ARGS__) X(ne, __VA_ARGS__) X(lt, __VA_ARGS__) X(le, __VA_ARGS__) X(gt, __VA_ARGS__) X(ge, __VA_ARGS__)
#define EACH_TEST(X, ...) \
  EACH_ORDERED(X, __VA_ARGS__) X(equ, __VA_ARGS__) X(neu, __VA_ARGS__) X(ltu, __VA_ARGS__) \
  X(leu, __VA_ARGS__) X(gtu, __VA_ARGS__) X(geu, __VA_ARGS__)

#define HALF_BASICS(T, suffix) \
  BINARY(T, dvm_add##suffix, add_rn) BINARY(T, dvm_sub##suffix, sub_rn) BINARY(T, dvm_mul##suffix, mul_rn) \
  BINARY(T, dvm_div##suffix, div_rn) TERNARY(T, dvm_fma##suffix, fma_rn) UNARY(T, dvm_neg##suffix, neg)
#define HALF_OURS(T, unused) \
  HALF_BASICS(T, _##T) UNARY(T, dvm_abs_##T, abs) UNARY(T, dvm_saturate_##T, saturate) \
  BINARY(T, dvm_add_sat_##T, add_to_unit) BINARY(T, dvm_sub_sat_##T, sub_to_unit) \
  BINARY(T, dvm_mul_sat_##T, mul_to_unit) TERNARY(T, dvm_fma_sat_##T, fma_to_unit) \
  TERNARY(T, dvm_fma_relu_##T, fma_relu)
#define SMALL_TEST(test, T) V2(dvm_##test##_##T, test, bool, T, T)
#define PAIR_TEST(test, T) \
  BINARY(T, dvm_##test##_##T, test) V2(dvm_##test##_mask_##T, ones_if_##test, u16x2, T, T) \
  V2(dvm_both_##test##_##T, both_##test, bool, T, T)
#define SMALL_OURS(T, unused) \
  HALF_OURS(T, ) EACH_TEST(SMALL_TEST, T) V1(dvm_isnan_##T, isnan, bool, T) V1(dvm_isinf_##T, signed_isinf, i32, T)
#define PAIR_OURS(T, unused) \
  HALF_OURS(T, ) EACH_TEST(PAIR_TEST, T) UNARY(T, dvm_isnan_##T, isnan) UNARY(T, dvm_isinf_##T, isinf) \
  TERNARY(T, dvm_cmadd_##T, cmadd) UNARY(T, dvm_swap_##T, swap) \
  UNARY(T, dvm_splat_low_##T, lows) UNARY(T, dvm_splat_high_##T, highs) \
  BINARY(T, dvm_lows_##T, lows) BINARY(T, dvm_highs_##T, highs)

#define HALF_TYPED EACH_SMALL(SMALL_OURS, ) EACH_PAIR(PAIR_OURS, )
#define HALF_GENERIC EACH_SMALL(HALF_BASICS, ) EACH_PAIR(HALF_BASICS, )

#define CUDA_BINARY(T, name, n) \
  BINARY(T, __h##name##n, name##_rn) BINARY(T, __h##name##n##_rn, name##_rn) BINARY(T, __h##name##n##_sat, name##_to_unit)
#define CUDA_HALF(T, n) \
  CUDA_BINARY(T, add, n) CUDA_BINARY(T, sub, n) CUDA_BINARY(T, mul, n) BINARY(T, __h##n##div, div_rn) \
  TERNARY(T, __hfma##n, fma_rn) TERNARY(T, __hfma##n##_sat, fma_to_unit) TERNARY(T, __hfma##n##_relu, fma_relu) \
  UNARY(T, __hneg##n, neg) UNARY(T, __habs##n, abs) \
  BINARY(T, operator_add, add_rn) BINARY(T, operator_sub, sub_rn) BINARY(T, operator_mul, mul_rn) \
  BINARY(T, operator_div, div_rn) UNARY(T, operator_neg, neg)
#define CUDA_SMALL_TEST(test, T) V2(__h##test, test, bool, T, T)
#define CUDA_PAIR_TEST(test, T) \
  BINARY(T, __h##test##2, test) V2(__h##test##2_mask, ones_if_##test, u16x2, T, T) V2(__hb##test##2, both_##test, bool, T, T)
#define CUDA_OPERATORS(T, all) \
  V2(operator_eq, all##eq, bool, T, T) V2(operator_ne, all##neu, bool, T, T) V2(operator_lt, all##lt, bool, T, T) \
  V2(operator_le, all##le, bool, T, T) V2(operator_gt, all##gt, bool, T, T) V2(operator_ge, all##ge, bool, T, T)
#define CUDA_SMALL_CLASS(T, unused) \
  CUDA_HALF(T, ) EACH_TEST(CUDA_SMALL_TEST, T) CUDA_OPERATORS(T, ) V1(__hisnan, isnan, bool, T) V1(__hisinf, signed_isinf, i32, T)
#define CUDA_PAIR_CLASS(T, unused) \
  CUDA_HALF(T, 2) EACH_TEST(CUDA_PAIR_TEST, T) CUDA_OPERATORS(T, both_) \
  UNARY(T, __hisnan2, isnan) UNARY(T, __hisinf2, isinf) TERNARY(T, __hcmadd, cmadd) UNARY(T, __lowhigh2highlow, swap) \
  UNARY(T, __low2##T, lows) UNARY(T, __high2##T, highs) BINARY(T, __lows2##T, lows) BINARY(T, __highs2##T, highs)

#define HALF_COMPAT EACH_SMALL_CLASS(CUDA_SMALL_CLASS, ) EACH_PAIR_CLASS(CUDA_PAIR_CLASS, )

/* Operators, under names that can be pasted into others. */
#define operator_add(a, b) ((a) + (b))
#define operator_sub(a, b) ((a) - (b))
#define operator_mul(a, b) ((a) * (b))
#define operator_div(a, b) ((a) / (b))
#define operator_neg(a) (-(a))
#define operator_eq(a, b) ((a) == (b))
#define operator_ne(a, b) ((a) != (b))
#define operator_lt(a, b) ((a) < (b))
#define operator_le(a, b) ((a) <= (b))
#define operator_gt(a, b) ((a) > (b))
#define operator_ge(a, b) ((a) >= (b))

#endif
