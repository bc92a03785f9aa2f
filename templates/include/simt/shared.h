/* For launch.h: dynamic shared memory, and what the sanitizers must be told of shared memory. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_SHARED_H
#define DEVMINT_SIMT_SHARED_H

#include "state.h"
#include "symbols.h"

#ifndef DEVMINT_HOST_SHARED_BYTES
#define DEVMINT_HOST_SHARED_BYTES 65536
#endif
enum { DVM_SIMT_REDZONE = 4096, DVM_SIMT_SHARED_ALIGNMENT = 128 };

/* An array that DVM_DYNAMIC_SHARED defined. */
typedef struct dvm_simt_array {
  char *(*address)(void);
  size_t bytes;
  struct dvm_simt_array *next;
} dvm_simt_array;

DVM_SIMT_ONE dvm_simt_array *dvm_simt_arrays = 0;
static dvm_simt_array *dvm_simt_own_array; /* one of those in this file */
#if DVM_SIMT_ASAN
DVM_SIMT_C void __asan_poison_memory_region(const volatile void *, size_t);
DVM_SIMT_C void __asan_unpoison_memory_region(const volatile void *, size_t);
DVM_SIMT_C void __asan_set_error_report_callback(void (*)(const char *));
DVM_SIMT_C void *__asan_get_report_address(void);
#elif DVM_SIMT_TSAN
DVM_SIMT_C void AnnotateBenignRaceSized(
    const char *, int, const volatile void *, size_t, const char *);
#endif

#if DVM_SIMT_READS_SYMBOLS && DVM_SIMT_ASAN

DVM_SIMT int dvm_simt_is_spaced(const dvm_simt_symbol *symbol) {
  return symbol->offset % DEVMINT_HOST_SHARED_SPACING == 0 && symbol->is_zeroed;
}

/* Marks the room that the alignment of shared variables leaves, and the unused part of arrays. */
DVM_SIMT void dvm_simt_mark_shared(void (*mark)(const volatile void *, size_t), size_t used) {
  const dvm_simt_symbols *all = &dvm_simt_known_symbols;
  for (size_t i = 0; i < all->count; i++) {
    const dvm_simt_symbol *symbol = &all->at[i];
    const dvm_simt_symbol *next =
        i + 1 < all->count && symbol[1].module == symbol->module ? symbol + 1 : NULL;
    const size_t end = symbol->offset + symbol->bytes;
    char *start = dvm_simt_module_variables(symbol->module);
    if (start && next && next->offset > end &&
        (dvm_simt_is_spaced(symbol) || dvm_simt_is_spaced(next))) {
      mark(start + end, next->offset - end);
    } else if (start && !next && dvm_simt_is_spaced(symbol)) {
      mark(start + end, dvm_simt_room_after(start + end, symbol->bytes, DVM_SIMT_REDZONE));
    }
  }
  for (const dvm_simt_array *array = dvm_simt_arrays; array; array = array->next) {
    mark(array->address() + used, array->bytes > used ? array->bytes - used : 0);
  }
}

/* AddressSanitizer knows neither the thread nor the variable. */
DVM_SIMT_APART void dvm_simt_explain_overrun(const char *report) {
  const dvm_simt_block *block = dvm_simt_now.block;
  (void)report;
  if (!block) {
    return;
  }
  fprintf(stderr, "devmint: that was thread (%u, %u, %u) of block (%u, %u, %u)\n", threadIdx.x,
      threadIdx.y, threadIdx.z, blockIdx.x, blockIdx.y, blockIdx.z);
  const dvm_i64 address = (dvm_i64)(DVM_ADDRESS_TYPE)__asan_get_report_address();
  const dvm_i64 reach = DVM_SIMT_REDZONE;
  for (const dvm_simt_array *array = dvm_simt_arrays; array; array = array->next) {
    const dvm_i64 place = address - (dvm_i64)(DVM_ADDRESS_TYPE)array->address();
    if (place >= -reach && place < (dvm_i64)array->bytes) {
      fprintf(stderr,
          "  at byte %lld of dynamic shared memory, of which the launch has %llu bytes\n",
          (long long)place, (unsigned long long)block->grid->shared_bytes);
      return;
    }
  }
  for (size_t i = 0; i < dvm_simt_known_symbols.count; i++) {
    const dvm_simt_symbol *symbol = &dvm_simt_known_symbols.at[i];
    const char *start = dvm_simt_module_variables(symbol->module);
    const dvm_i64 place = address - (dvm_i64)((DVM_ADDRESS_TYPE)start + symbol->offset);
    if (dvm_simt_is_spaced(symbol) && place >= -reach && place < (dvm_i64)symbol->bytes + reach) {
      fprintf(stderr, "  at byte %lld of the shared variable %s, which has %llu bytes\n",
          (long long)place, symbol->name, (unsigned long long)symbol->bytes);
    }
  }
}

DVM_SIMT void dvm_simt_find_shared(void) {
  dvm_simt_read_symbols();
  __asan_set_error_report_callback(dvm_simt_explain_overrun);
}

#define DVM_SIMT_WATCH_SHARED(used) dvm_simt_mark_shared(__asan_poison_memory_region, used)
#define DVM_SIMT_UNWATCH_SHARED() dvm_simt_mark_shared(__asan_unpoison_memory_region, 0)

#elif DVM_SIMT_READS_SYMBOLS

/* A shared variable whose type has an empty constructor gets a flag, which the first thread sets.
 */
DVM_SIMT void dvm_simt_excuse_guards(void) {
  for (size_t i = 0; i < dvm_simt_known_symbols.count; i++) {
    const dvm_simt_symbol *symbol = &dvm_simt_known_symbols.at[i];
    const char *start = symbol->is_guard ? dvm_simt_module_variables(symbol->module) : NULL;
    if (start) {
      AnnotateBenignRaceSized(__FILE__, __LINE__, start + symbol->offset, symbol->bytes, "a guard");
    }
  }
}

#define dvm_simt_find_shared() dvm_simt_read_symbols()
#define DVM_SIMT_WATCH_SHARED(used) dvm_simt_excuse_guards()
#define DVM_SIMT_UNWATCH_SHARED() (void)0

#else
#define dvm_simt_find_shared() (void)0
#define DVM_SIMT_WATCH_SHARED(used) (void)0
#define DVM_SIMT_UNWATCH_SHARED() (void)0
#endif

/* For a worker that starts. Gives what it must close. */
DVM_SIMT void *dvm_simt_open_shared(size_t bytes) {
  void *memory = NULL;
#if DVM_SIMT_ASAN && !defined(_WIN32)
  /* Exactly as much, so that an overrun meets AddressSanitizer's own redzone. */
  extern int dvm_simt_posix_memalign(void **, size_t, size_t) DVM_SYMBOL("posix_memalign");
  dvm_simt_posix_memalign(&memory, DVM_SIMT_SHARED_ALIGNMENT, bytes);
  dvm_simt_now.dynamic_shared = memory;
#else
  memory = malloc(bytes + DVM_SIMT_SHARED_ALIGNMENT);
  dvm_simt_now.dynamic_shared =
      (char *)memory + (0 - (DVM_ADDRESS_TYPE)memory) % DVM_SIMT_SHARED_ALIGNMENT;
#endif
  dvm_simt_require(memory != NULL, "shared memory");
  /* As on a GPU, it is one memory under any name. */
  if (dvm_simt_arrays) {
    dvm_simt_now.dynamic_shared =
        (dvm_simt_own_array ? dvm_simt_own_array : dvm_simt_arrays)->address();
  }
  DVM_SIMT_WATCH_SHARED(bytes);
  return memory;
}

DVM_SIMT void dvm_simt_close_shared(void *memory) {
  DVM_SIMT_UNWATCH_SHARED();
  free(memory);
}

#endif
