/* Stopping a kernel under chipStar. Its passes make each caller return, and its runtime then ends
 * the process. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_CHIPSTAR_H
#define DEVMINT_CPP_CHIPSTAR_H

extern "C" {
__attribute__((weak, device)) int __chipspv_abort_called;
__attribute__((device)) void __chipspv_abort(int *);
__attribute__((device)) void _cl_assert_fail_print(
    const char *, unsigned, const char *, const char *);
}

static inline __attribute__((device, always_inline)) void dvm_impl_stop() {
  __chipspv_abort(&__chipspv_abort_called);
}

/* These take the place of the refusals. */
#ifndef DEVMINT_NO___trap
#define DEVMINT_NO___trap
#define DEVMINT_HAS___trap 1
static inline __attribute__((device, always_inline)) void __trap() {
  dvm_impl_stop();
}
#endif

#ifndef DEVMINT_NO_abort
#define DEVMINT_NO_abort
#define DEVMINT_HAS_abort 1
static inline __attribute__((device, always_inline)) void abort() {
  dvm_impl_stop();
}
#endif

#endif
