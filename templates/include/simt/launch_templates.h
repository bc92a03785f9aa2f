/* The C++ half of launch.h. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_LAUNCH_TEMPLATES_H
#define DEVMINT_SIMT_LAUNCH_TEMPLATES_H

/* Internal, as all that they call is, so that files with different warps can share a program. */
namespace {
namespace dvm_simt {

/* A number, one to three in braces, or anything with x, y and z. */
struct shape : dvm_dim3 {
  /* A size that does not fit becomes 0, which no launch accepts. */
  static unsigned fitted(long long size) { return size >> 32 ? 0 : (unsigned)size; }

  template <class X, class Y = int, class Z = int, class = decltype(X() % 2)>
  shape(X along_x, Y along_y = 1, Z along_z = 1)
      : dvm_dim3{
            fitted((long long)along_x), fitted((long long)along_y), fitted((long long)along_z)} {}
  template <class V, class = decltype(V::z)>
  shape(const V &sizes) : shape(sizes.x, sizes.y, sizes.z) {}
  shape(double along_x) : shape((long long)along_x) {}
};

template <class T> struct exactly {
  typedef T type;
};

template <bool holds> struct only_if {};
template <> struct only_if<true> : exactly<void> {};

template <bool holds, class T, class Else> struct choice : exactly<T> {};
template <class T, class Else> struct choice<false, T, Else> : exactly<Else> {};

template <class Call> int run_row(const void *kernel, unsigned x, unsigned end) {
  /* A small one is copied, so that the kernel's stores cannot seem to change its arguments. */
  typename choice<sizeof(Call) <= 128, const Call, const Call &>::type call =
      *static_cast<const Call *>(kernel);
  DVM_SIMT_ROW(call());
}

template <class Call>
dvm_launch_status run(
    const Call &call, shape blocks, shape threads, size_t shared_bytes, size_t address = 0) {
  return dvm_simt_launch(run_row<Call>, &call, address, blocks, threads, shared_bytes);
}

/* What hipLaunchKernelGGL passes the arguments to. Programs ignore its result, so it also prints.
 */
template <class Call> struct launcher {
  Call call;
  shape blocks, threads;
  size_t shared_bytes;
  const char *file;
  int line;

  template <class... A> dvm_launch_status operator()(A... arguments) const {
    const Call each = call;
    const dvm_launch_status status =
        run([=] { each(arguments...); }, blocks, threads, shared_bytes);
    if (status != DVM_LAUNCH_DONE && status < DVM_LAUNCH_FILE_LACKS_WARP) {
      fprintf(stderr, "devmint: %s:%d: nothing ran, since %s\n", file, line,
          dvm_launch_message(status));
    }
    return status;
  }
};

/* For a kernel that is one function, whose parameters may take a 0 or braces. */
template <class Call, class... P> struct converting_launcher {
  launcher<Call> plain;
  dvm_launch_status operator()(P... arguments) const { return plain(arguments...); }
  /* The kernel has default arguments. */
  template <class... A, class = typename only_if<(sizeof...(A) < sizeof...(P))>::type>
  dvm_launch_status operator()(A... arguments) const {
    return plain(arguments...);
  }
};

template <class Call> struct inspector {
  template <class... P> converting_launcher<Call, P...> of(void (*)(P...)) const;
};

template <class Inspect, class Call>
auto launcher_for(Inspect inspect, const launcher<Call> &plain, int)
    -> decltype(inspect(inspector<Call>())) {
  return {plain};
}

template <class Inspect, class Call>
launcher<Call> launcher_for(Inspect, const launcher<Call> &plain, long) {
  return plain;
}

template <class Inspect, class Call>
auto configure(Inspect inspect, Call call, shape blocks, shape threads, size_t shared_bytes,
    const void *, const char *file, int line) {
  return launcher_for(inspect, launcher<Call>{call, blocks, threads, shared_bytes, file, line}, 0);
}

} // namespace dvm_simt

/* Calls kernel(arguments...) in every thread of the grid, and returns when all have. */
template <class... P>
dvm_launch_status dvm_launch(void (*kernel)(P...), dvm_simt::shape blocks, dvm_simt::shape threads,
    size_t shared_bytes, typename dvm_simt::exactly<P>::type... arguments) {
  const auto call = [=] { DVM_SIMT_BY_ADDRESS(kernel(arguments...)); };
  return kernel ? dvm_simt::run(call, blocks, threads, shared_bytes, size_t(kernel))
                : DVM_LAUNCH_NO_KERNEL;
}

/* The same for a lambda, which the compiler can inline into the loop over the threads. */
template <class Kernel, class... A, class = int Kernel::*>
dvm_launch_status dvm_launch(Kernel kernel, dvm_simt::shape blocks, dvm_simt::shape threads,
    size_t shared_bytes, A... arguments) {
  return dvm_simt::run([=] { kernel(arguments...); }, blocks, threads, shared_bytes);
}

#ifdef __cpp_nontype_template_parameter_auto
/* The same for a kernel that is named in angle brackets, and can be inlined too. */
template <auto kernel, class... A>
dvm_launch_status dvm_launch(
    dvm_simt::shape blocks, dvm_simt::shape threads, size_t shared_bytes, A... arguments) {
  return dvm_simt::run([=] { kernel(arguments...); }, blocks, threads, shared_bytes);
}
#endif

} // namespace

/* A later <hip/hip_runtime.h> would define the macro below anew, with <<<>>>. So it comes now, if
 * compat.h took HIP's types. Otherwise it could not, and kernels get what they use of it. */
#if defined(HIP_INCLUDE_HIP_HIP_RUNTIME_API_H) && __has_include(<devmint_redirects.h>)
#include <hip/hip_runtime.h>
#elif !defined(DEVMINT_REDIRECT_HIP_RUNTIME_H)
#define DEVMINT_REDIRECT_HIP_RUNTIME_H
#include "../cpp/hip_kernel_macros.h"
#endif

/* Likewise, a kernel's file may name CUDA's runtime on a machine that lacks it. */
#if !__has_include(<cuda_runtime_api.h>)
#define DEVMINT_REDIRECT_CUDA_RUNTIME_H
#endif

/* The launch has ended when this has, so the stream does not matter. It takes two steps, so that
 * one macro of the program's can stand for several arguments. */
#undef hipLaunchKernelGGL
#define hipLaunchKernelGGL(kernel, ...) DVM_SIMT_LAUNCH((kernel), __VA_ARGS__)
#define DVM_SIMT_LAUNCH(kernel, blocks, threads, shared_bytes, stream, ...) \
  dvm_simt::configure( \
      [&](auto dvm_inspector) -> decltype(dvm_inspector.of(kernel)) { return {}; }, \
      [&](auto... dvm_arguments) { kernel(dvm_arguments...); }, blocks, threads, shared_bytes, \
      stream, __FILE__, __LINE__)(__VA_ARGS__)

#undef HIP_DYNAMIC_SHARED
#define HIP_DYNAMIC_SHARED(Type, name) Type *const name = static_cast<Type *>(dvm_dynamic_shared());

/* These overloads of warp.h would otherwise leave their own line for a report. */
#define DVM_SIMT_HELD(function, ...) \
  (dvm_simt_hold(dvm_simt_caller(__FILE__, __LINE__, DVM_SIMT_COLUMN)), function(__VA_ARGS__))
#define dvm_shuffle(...) DVM_SIMT_HELD(dvm_shuffle, __VA_ARGS__)
#define dvm_shuffle_up(...) DVM_SIMT_HELD(dvm_shuffle_up, __VA_ARGS__)
#define dvm_shuffle_down(...) DVM_SIMT_HELD(dvm_shuffle_down, __VA_ARGS__)
#define dvm_shuffle_xor(...) DVM_SIMT_HELD(dvm_shuffle_xor, __VA_ARGS__)
#define dvm_reduce_add(...) DVM_SIMT_HELD(dvm_reduce_add, __VA_ARGS__)
#define dvm_reduce_min(...) DVM_SIMT_HELD(dvm_reduce_min, __VA_ARGS__)
#define dvm_reduce_max(...) DVM_SIMT_HELD(dvm_reduce_max, __VA_ARGS__)
#define dvm_reduce_and(...) DVM_SIMT_HELD(dvm_reduce_and, __VA_ARGS__)
#define dvm_reduce_or(...) DVM_SIMT_HELD(dvm_reduce_or, __VA_ARGS__)
#define dvm_reduce_xor(...) DVM_SIMT_HELD(dvm_reduce_xor, __VA_ARGS__)

#ifdef __clang__
#define DVM_SIMT_DECLARE_ARRAY(Type, name) extern DVM_SIMT_SPACED thread_local Type name
#else
/* gcc calls the array's initializer without looking whether there is one. For a template in this
 * file an earlier use mends that, for one in another file an empty initializer, and in an unnamed
 * namespace any variable that has a real one. */
#define DVM_SIMT_DECLARE_ARRAY(Type, name) \
  extern __thread Type name[]; \
  static __attribute__((used)) const volatile void *dvm_simt_use_##name() { \
    DVM_SIMT_EMPTY_INITIALIZER(name); \
    extern thread_local Type name[]; \
    return name; \
  } \
  static thread_local __attribute__((unused)) char *dvm_simt_start_##name = \
      dvm_simt_dynamic_address(); \
  extern __thread Type name
#ifdef __linux__
#define DVM_SIMT_EMPTY_INITIALIZER(name) \
  __asm__(".weak _ZTH%c0" #name "\n.set _ZTH%c0" #name ", dvm_simt_nothing" ::"n"(sizeof #name - 1))
static __attribute__((used)) void dvm_simt_nothing() __asm__("dvm_simt_nothing");
static void dvm_simt_nothing() {}
#else
#define DVM_SIMT_EMPTY_INITIALIZER(name) (void)0
#endif
#endif

/* Defines what `extern __shared__ Type name[]` declares, in the namespace of the kernels that do.
 */
#define DVM_DYNAMIC_SHARED(Type, name) \
  DVM_SIMT_DECLARE_ARRAY(Type, name) \
  [DEVMINT_HOST_SHARED_BYTES / sizeof(Type)] \
      __attribute__((alias("_ZL23dvm_simt_dynamic_shared"))); \
  static dvm_simt_array dvm_simt_array_##name = {dvm_simt_dynamic_address, \
      sizeof dvm_simt_dynamic_shared, dvm_simt_add_array(&dvm_simt_array_##name)}

/* As on a GPU, the arrays are one memory. The alias has this one's mangled name. */
static thread_local DVM_SIMT_SPACED __attribute__((aligned(DVM_SIMT_SHARED_ALIGNMENT))) char
    dvm_simt_dynamic_shared[DEVMINT_HOST_SHARED_BYTES + DVM_SIMT_ASAN * DVM_SIMT_REDZONE];

static inline char *dvm_simt_dynamic_address() {
  return dvm_simt_dynamic_shared;
}

static inline dvm_simt_array *dvm_simt_add_array(dvm_simt_array *array) {
  dvm_simt_own_array = array;
  return __atomic_exchange_n(&dvm_simt_arrays, array, __ATOMIC_ACQ_REL);
}

#endif
