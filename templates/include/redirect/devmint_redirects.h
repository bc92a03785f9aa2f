/* With this folder on the include path, a program that includes a vendor's runtime header gets
 * compat.h and the vendor's host API alone. compat.h looks for this file to know that. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_REDIRECTS_H
#define DEVMINT_REDIRECTS_H

#include "../compat.h"

#endif
