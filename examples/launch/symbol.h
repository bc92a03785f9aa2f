/* Finds a kernel in this program by its name, and calls it. */
#ifndef EXAMPLES_SYMBOL_H
#define EXAMPLES_SYMBOL_H

#include "launch.h"
#include "support.h"

#include <stdint.h>
#include <string.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

typedef void (*any_kernel)(uintptr_t, uintptr_t, uintptr_t);

struct kernel_call {
  any_kernel kernel;
  uintptr_t words[LAUNCH_MOST_ARGUMENTS];
};

static inline any_kernel kernel_named(const char *name) {
#ifdef _WIN32
  const FARPROC symbol = GetProcAddress(GetModuleHandleA(NULL), name);
#else
  const void *symbol = dlsym(RTLD_DEFAULT, name);
#endif
  if (!symbol) {
    fail(1, "no kernel named %s; link with -rdynamic", name);
  }
  any_kernel kernel = NULL;
  memcpy((void *)&kernel, (const void *)&symbol, sizeof symbol);
  return kernel;
}

static inline struct kernel_call call_of(
    const char *kernel, const struct launch_argument *arguments, unsigned count) {
  struct kernel_call call = {kernel_named(kernel), {0}};
  for (unsigned i = 0; i < count; i++) {
    call.words[i] = arguments[i].buffer ? (uintptr_t)arguments[i].buffer : arguments[i].number;
  }
  return call;
}

/* Pointers, numbers and arguments that the kernel lacks are all the same to the ABI. */
__attribute__((no_sanitize("undefined"))) static inline void make_call(void *argument) {
  const struct kernel_call *call = argument;
  call->kernel(call->words[0], call->words[1], call->words[2]);
}

#endif
