/* For what programs often have in a helper that they never call: only a call that stays is refused.
 */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_LATE_REFUSAL_H
#define DEVMINT_CPP_LATE_REFUSAL_H

/* Merged calls would lose the error, and a hidden function would crash the SPIR-V back end. */
#ifdef __clang__
#define DVM_REFUSED_IF_CALLED(why) __attribute__((nomerge, visibility("default"), error(why)))
#define DVM_REFUSED_IF_USED(why) __attribute__((unavailable(why)))
#else
#define DVM_REFUSED_IF_CALLED(why) __attribute__((error(why)))
#define DVM_REFUSED_IF_USED DVM_REFUSED_IF_CALLED
#endif

#endif
