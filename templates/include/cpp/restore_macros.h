/* Undoes hide_macros.h. SPDX-License-Identifier: MIT */
#ifndef __CUDACC_RTC__
#pragma pop_macro("min")
#pragma pop_macro("max")
#endif
