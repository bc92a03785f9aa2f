/* Runs kernels through <devmint/launch.h>, in real blocks and warps. Compile it and them with
 * -DDEVMINT_HOST_WARP=32 or 64, and link with -rdynamic, which lets it find them. */
#define _GNU_SOURCE
#include <devmint/launch.h>

#include "launch.h"
#include "support.h"
#include "symbol.h"

void launch_open(const char *module) {
  (void)module;
}

static dvm_dim3 as_dim3(const unsigned sizes[3]) {
  return (dvm_dim3){sizes[0], sizes[1], sizes[2]};
}

void launch_with(const char *kernel, struct launch_shape shape,
    const struct launch_argument *arguments, unsigned count) {
  struct kernel_call call = call_of(kernel, arguments, count);
  const dvm_launch_status status =
      dvm_launch(make_call, as_dim3(shape.blocks), as_dim3(shape.threads), 0, &call);
  if (status != DVM_LAUNCH_DONE) {
    fail(1, "cannot launch %s, since %s", kernel, dvm_launch_message(status));
  }
}
