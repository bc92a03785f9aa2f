/* Runs a kernel that takes one buffer. host.c, opencl.c and cuda.c each implement this; on failure
 * they print why and exit. */
#ifndef EXAMPLES_LAUNCH_H
#define EXAMPLES_LAUNCH_H

#include <stddef.h>

/* The exit status that says that there is no such device here. */
enum { LAUNCH_NO_DEVICE = 77 };

/* `module` is a SPIR-V or PTX file. The host's kernels are in the program, and it takes none. */
void launch_open(const char *module);

/* Copies the buffer in, runs the kernel, and copies the buffer back. */
void launch(const char *kernel, unsigned blocks, unsigned threads, void *buffer, size_t bytes);

#endif
