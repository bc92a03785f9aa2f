/* Stands in for the vendor's header. Part of devmint. SPDX-License-Identifier: MIT */
#include "devmint_cuda.h"

#include "../wrappers/clusters.h"
#include "../cpp/groups/tiles.h"
