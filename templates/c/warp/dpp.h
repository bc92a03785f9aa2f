/* A move by a DPP control, in every row and quad. A lane that has no source gets 0. */
#define DVM_DPP(value, control) \
  ((dvm_u32)__builtin_amdgcn_update_dpp(0, (int)(value), control, 15, 15, 1))

/* A lane permute has four bits for each place in a row of 16. */
#define DVM_PLACES ((dvm_u64)0xfedcba9876543210)
#define DVM_EACH_PLACE ((dvm_u64)0x1111111111111111)
#define DVM_PERMUTE(permlane, value, picks) \
  ((dvm_u32)permlane(value, value, (dvm_u32)(picks), (dvm_u32)((picks) >> 32), 0, 1))

/* The lanes of a lane's group that lie above it, or for a negative sign below. */
#define DVM_TO_EDGE(own, sign, group) (((sign) > 0 ? ~(own) : (own)) & ((group) - 1))
