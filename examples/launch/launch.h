/* Runs a kernel on buffers and numbers. blocks.c, host.c, opencl.c and cuda.c each implement this;
 * on failure they print why and exit. */
#ifndef EXAMPLES_LAUNCH_H
#define EXAMPLES_LAUNCH_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The exit status that says that there is no such device here. */
enum { LAUNCH_NO_DEVICE = 77 };

/* `module` is a SPIR-V or PTX file. The host's kernels are in the program, and it takes none. */
void launch_open(const char *module);

struct launch_shape {
  unsigned blocks[3], threads[3];
};

enum { LAUNCH_MOST_ARGUMENTS = 3 };

/* A buffer, or where that is null, a number. */
struct launch_argument {
  void *buffer;
  size_t bytes;
  unsigned number;
};

/* Copies the buffers in, runs the kernel, and copies them back. */
void launch_with(const char *kernel, struct launch_shape shape,
    const struct launch_argument *arguments, unsigned count);

static inline void launch_3d(
    const char *kernel, struct launch_shape shape, void *buffer, size_t bytes) {
  const struct launch_argument only = {buffer, bytes, 0};
  launch_with(kernel, shape, &only, 1);
}

static inline void launch(
    const char *kernel, unsigned blocks, unsigned threads, void *buffer, size_t bytes) {
  const struct launch_shape shape = {{blocks, 1, 1}, {threads, 1, 1}};
  launch_3d(kernel, shape, buffer, bytes);
}

#ifdef __cplusplus
}
#endif

#endif
