/* Expected results, kept in files so that the routes which need the same ones compute them once. */
#ifndef TESTS_CACHE_H
#define TESTS_CACHE_H

#include <stddef.h>
#include <stdint.h>

/* What make(data, context) writes, unless a run has kept it under this key and size. With no
 * folder, it is made anew. The caller frees it. */
void *keep(const char *folder, uint64_t key, size_t bytes,
    void (*make)(void *data, const void *context), const void *context);

#endif
