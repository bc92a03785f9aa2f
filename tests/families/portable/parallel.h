/* Shares work out among the processors. */
#ifndef TESTS_PORTABLE_PARALLEL_H
#define TESTS_PORTABLE_PARALLEL_H

#include "../../../examples/launch/support.h"

#include <pthread.h>
#include <unistd.h>

struct share {
  const void *job;
  unsigned index, count;
  pthread_t thread;
};

/* Calls work with each share of the job, at once. */
static inline void in_parallel(void *(*work)(void *share), const void *job) {
  const unsigned count = (unsigned)sysconf(_SC_NPROCESSORS_ONLN);
  struct share *shares = allocate(count, sizeof *shares);
  for (unsigned i = 0; i < count; i++) {
    shares[i] = (struct share){.job = job, .index = i, .count = count};
    if (pthread_create(&shares[i].thread, NULL, work, &shares[i]) != 0) {
      fail(1, "cannot start a thread");
    }
  }
  for (unsigned i = 0; i < count; i++) {
    pthread_join(shares[i].thread, NULL);
  }
  free(shares);
}

#endif
