/* For compat.h, where no vendor's host API has them: dim3, and HIP's operators on vectors. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_OWN_VECTORS_H
#define DEVMINT_CPP_OWN_VECTORS_H

struct dim3 {
  unsigned int x, y, z;
  DVM_HOST_DEVICE constexpr dim3(unsigned int nx = 1, unsigned int ny = 1, unsigned int nz = 1)
      : x(nx), y(ny), z(nz) {}
  DVM_HOST_DEVICE constexpr dim3(uint3 sizes) : x(sizes.x), y(sizes.y), z(sizes.z) {}
  DVM_HOST_DEVICE constexpr operator uint3() const { return {x, y, z}; }
};

/* CUDA has none, and its programs bring their own. Being templates, these lose to those. */
#ifdef __HIP__
template <class V> struct dvm_impl_lanes {
  typedef typename V::dvm_lane_type Lane;
  Lane at[sizeof(V) / sizeof(Lane)];

  DVM_HOST_DEVICE dvm_impl_lanes(V vector) { __builtin_memcpy(at, &vector, sizeof at); }
  DVM_HOST_DEVICE dvm_impl_lanes(Lane each) {
    for (Lane &lane : at) {
      lane = each;
    }
  }
};

/* Only the vector itself or a number, so that a program's own class keeps its operators. */
template <class V, class Other, class = int> struct dvm_impl_operand : dvm_impl_same<V, Other> {};
template <class V, class Number>
struct dvm_impl_operand<V, Number, typename dvm_impl_if<!__is_class(Number)>::type>
    : dvm_impl_if<__is_arithmetic(Number) || __is_enum(Number)> {};
#define DVM_OPERAND(V, Other) typename dvm_impl_operand<V, Other>::type = 0

#define DVM_VECTOR_OPERATOR(sign) \
  template <class V, class Other, class Lane = typename V::dvm_lane_type, DVM_OPERAND(V, Other)> \
  DVM_COMPAT V &operator sign## = (V & a, Other b) { \
    dvm_impl_lanes<V> left(a); \
    const dvm_impl_lanes<V> right(b); \
    for (unsigned i = 0; i < sizeof(V) / sizeof(Lane); i++) { \
      left.at[i] = Lane(left.at[i] sign right.at[i]); \
    } \
    return a = dvm_impl_same_bytes<V>(left); \
  } \
  template <class V, class Other, class = typename V::dvm_lane_type, DVM_OPERAND(V, Other)> \
  DVM_COMPAT V operator sign(V a, Other b) { \
    return a sign## = b; \
  } \
  template <class Scalar, class V, class Lane = typename V::dvm_lane_type, DVM_PROMOTES(Scalar)> \
  DVM_COMPAT V operator sign(Scalar a, V b) { \
    return dvm_impl_same_bytes<V>(dvm_impl_lanes<V>(Lane(a))) sign b; \
  }
DVM_VECTOR_OPERATOR(+)
DVM_VECTOR_OPERATOR(-)
DVM_VECTOR_OPERATOR(*)
DVM_VECTOR_OPERATOR(/)
DVM_VECTOR_OPERATOR(%)
DVM_VECTOR_OPERATOR(&)
DVM_VECTOR_OPERATOR(|)
DVM_VECTOR_OPERATOR(^)
DVM_VECTOR_OPERATOR(<<)
DVM_VECTOR_OPERATOR(>>)

template <class V, class Lane = typename V::dvm_lane_type> DVM_COMPAT V operator-(V a) {
  return a * Lane(-1);
}

template <class V, class Lane = typename V::dvm_lane_type> DVM_COMPAT bool operator==(V a, V b) {
  const dvm_impl_lanes<V> left(a);
  const dvm_impl_lanes<V> right(b);
  bool equal = true;
  for (unsigned i = 0; i < sizeof(V) / sizeof(Lane); i++) {
    equal = equal && left.at[i] == right.at[i];
  }
  return equal;
}

template <class V, class = typename V::dvm_lane_type> DVM_COMPAT bool operator!=(V a, V b) {
  return !(a == b);
}
#endif

#endif
