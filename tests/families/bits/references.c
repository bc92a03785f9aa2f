/* The bits stay as they are. */
#include "../../checker/reference.h"

static uint64_t bit_cast(const struct call *call) {
  return call->bits[0];
}

static const struct reference REFERENCES[] = {
    {"bit_cast", bit_cast, 0, KEEPS_PAYLOAD},
};
OFFER(REFERENCES)
