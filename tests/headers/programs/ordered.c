/* A store changes its own cell alone, and a load gives it, at every width and order. */
#include <devmint/ordered.h>

#include <string.h>

#define FAILS(T, order) \
  (memset(&cells, 0xee, sizeof cells), \
      dvm_ordered_store_##T(&cells.T[1], (dvm_##T)0x1122334455667788, order, DVM_SCOPE_SYSTEM), \
      dvm_ordered_load_##T(&cells.T[1], order, DVM_SCOPE_BLOCK) != (dvm_##T)0x1122334455667788 || \
          cells.T[0] != (dvm_##T)0xeeeeeeeeeeeeeeee || cells.T[2] != cells.T[0])

int main(void) {
  const dvm_order orders[] = {DVM_ORDER_RELAXED, DVM_ORDER_ACQUIRE, DVM_ORDER_RELEASE,
      DVM_ORDER_ACQ_REL, DVM_ORDER_SEQ_CST};
  union {
    dvm_u8 u8[3];
    dvm_u16 u16[3];
    dvm_u32 u32[3];
    dvm_u64 u64[3];
  } cells;
  int failures = 0;
  for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
    failures += FAILS(u8, orders[i]);
    failures += FAILS(u16, orders[i]);
    failures += FAILS(u32, orders[i]);
    failures += FAILS(u64, orders[i]);
  }
  return failures;
}
