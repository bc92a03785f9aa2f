/* The end of a load's assembly: whether it must keep its place among other accesses. */
#define DVM_PTX_IN_ORDER : "memory"
#define DVM_PTX_ANY_TIME
