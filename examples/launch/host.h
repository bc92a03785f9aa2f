/* What host.c gives to the kernels that it runs. */
#ifndef EXAMPLES_HOST_H
#define EXAMPLES_HOST_H

#ifdef __cplusplus
extern "C" {
#endif

/* The numbers count along x first. Each shape has three sizes. */
struct host_place {
  unsigned thread, threads, block, blocks;
  const unsigned *block_shape, *grid_shape;
};

const struct host_place *host_place(void);
void host_barrier(void);

/* If it is set, each thread calls this when it leaves a block. */
extern void (*host_after_kernel)(void);

#ifdef __cplusplus
}
#endif

#endif
