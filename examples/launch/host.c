/* Runs kernels on threads, one block after another. Link with -rdynamic, which lets it find them.
 */
#define _GNU_SOURCE
#include "host.h"
#include "launch.h"
#include "support.h"
#include "symbol.h"

#include <pthread.h>

struct worker {
  pthread_t handle;
  struct host_place place;
  struct kernel_call *call;
};

void (*host_after_kernel)(void);

static pthread_barrier_t barrier;
static _Thread_local const struct host_place *current;

const struct host_place *host_place(void) {
  return current;
}

void host_barrier(void) {
  pthread_barrier_wait(&barrier);
}

static void *work(void *argument) {
  struct worker *worker = argument;
  current = &worker->place;
  for (; worker->place.block < worker->place.blocks; worker->place.block++) {
    host_barrier();
    make_call(worker->call);
    if (host_after_kernel) {
      host_after_kernel();
    }
  }
  return NULL;
}

void launch_open(const char *module) {
  (void)module;
}

void launch_with(const char *kernel, struct launch_shape shape,
    const struct launch_argument *arguments, unsigned count) {
  const unsigned blocks = shape.blocks[0] * shape.blocks[1] * shape.blocks[2];
  const unsigned threads = shape.threads[0] * shape.threads[1] * shape.threads[2];
  struct kernel_call call = call_of(kernel, arguments, count);
  struct worker *workers = allocate(threads, sizeof *workers);
  pthread_barrier_init(&barrier, NULL, threads);
  for (unsigned i = 0; i < threads; i++) {
    workers[i].place = (struct host_place){i, threads, 0, blocks, shape.threads, shape.blocks};
    workers[i].call = &call;
    if (i > 0 && pthread_create(&workers[i].handle, NULL, work, &workers[i]) != 0) {
      fail(1, "cannot start thread %u", i);
    }
  }
  work(&workers[0]);
  for (unsigned i = 1; i < threads; i++) {
    pthread_join(workers[i].handle, NULL);
  }
  pthread_barrier_destroy(&barrier);
  free(workers);
}
