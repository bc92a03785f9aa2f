/* Undoes hide_macros.h. SPDX-License-Identifier: MIT */
#pragma pop_macro("min")
#pragma pop_macro("max")
