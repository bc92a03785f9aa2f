/* For what programs often have in a helper that they never call: only a call that stays is refused.
 */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_LATE_REFUSAL_H
#define DEVMINT_CPP_LATE_REFUSAL_H

#if defined(__HIP_PLATFORM_SPIRV__) && defined(__HIP__)
/* chipStar's translator ignores the attribute `error`. But clang refuses a call of the host's
 * function from one for both sides, once device code is known to reach it. */
#define DVM_REFUSED_IF_CALLED(why) __attribute__((unavailable(why)))
#define DVM_REFUSED_IF_USED DVM_REFUSED_IF_CALLED
#define DVM_DECLARE_REFUSED(Result, name, parameters, word, why) \
  Result word##_is_unsupported_on_spirv64(); \
  inline __attribute__((host, device)) Result dvm_impl_refuse_##word() { \
    return word##_is_unsupported_on_spirv64(); \
  } \
  extern "C" inline __attribute__((device)) Result name parameters { \
    return dvm_impl_refuse_##word(); \
  }
#elif defined(__clang__)
/* Merged calls would lose the error, and a hidden function would crash the SPIR-V back end. */
#define DVM_REFUSED_IF_CALLED(why) __attribute__((nomerge, visibility("default"), error(why)))
#define DVM_DECLARE_REFUSED(Result, name, parameters, word, why) \
  extern "C" DVM_REFUSED_IF_CALLED(why) __attribute__((device)) Result name parameters;
#define DVM_REFUSED_IF_USED(why) __attribute__((unavailable(why)))
#else
#define DVM_REFUSED_IF_CALLED(why) __attribute__((error(why)))
#define DVM_REFUSED_IF_USED DVM_REFUSED_IF_CALLED
#endif

#endif
