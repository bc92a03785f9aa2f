/* Stands in for the vendor's header. Part of devmint. SPDX-License-Identifier: MIT */
#include "../devmint_redirects.h"

#include "../../compat/with-f16.h"
