/* Puts the macros of <windows.h> aside, until restore_macros.h. SPDX-License-Identifier: MIT */
#ifndef __CUDACC_RTC__
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
#endif
