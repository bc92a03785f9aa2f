/* What host.c gives to the kernels that it runs. */
#ifndef EXAMPLES_HOST_H
#define EXAMPLES_HOST_H

#ifdef __cplusplus
extern "C" {
#endif

struct host_place {
  unsigned thread, threads, block, blocks;
};

const struct host_place *host_place(void);
void host_barrier(void);

#ifdef __cplusplus
}
#endif

#endif
