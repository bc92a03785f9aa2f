/* Making pairs, and taking their lanes. */
#include "../../checker/reference.h"

static uint64_t pack(const struct call *call) {
  const struct type *lane = call->result->lane;
  const int last = call->count - 1;
  const uint64_t high = convert_as_c(lane, call->types[last], call->bits[last]);
  return high << lane->width | convert_as_c(lane, call->types[0], call->bits[0]);
}

static uint64_t take_lane(const struct call *call) {
  const uint64_t bits = lane_bits(call->types[0], call->bits[0], call->reference->parameter);
  return convert_as_c(call->result, call->types[0]->lane, bits);
}

/* Bit 0 of the parameter picks the lane of the first argument, and bit 1 that of the last. */
static uint64_t pick_lanes(const struct call *call) {
  const int picks = call->reference->parameter;
  const uint64_t high = lane_bits(call->result, call->bits[call->count - 1], picks >> 1);
  return high << call->result->lane->width | lane_bits(call->result, call->bits[0], picks & 1);
}

static const struct reference REFERENCES[] = {
    {"pack", pack, 0, WHOLE_PAIRS},
    {"splat", pack, 0, WHOLE_PAIRS},
    {"low", take_lane, 0, WHOLE_PAIRS},
    {"high", take_lane, 1, WHOLE_PAIRS},
    {"lows", pick_lanes, 0, WHOLE_PAIRS | KEEPS_PAYLOAD},
    {"highs", pick_lanes, 3, WHOLE_PAIRS | KEEPS_PAYLOAD},
    {"swap", pick_lanes, 1, WHOLE_PAIRS | KEEPS_PAYLOAD},
};
OFFER(REFERENCES)
