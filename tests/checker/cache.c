#include "cache.h"

#include "../../examples/launch/support.h"

#include <fcntl.h>
#include <inttypes.h>
#include <sys/file.h>
#include <unistd.h>

void *keep(const char *folder, uint64_t key, size_t bytes,
    void (*make)(void *data, const void *context), const void *context) {
  void *data = allocate(bytes, 1);
  if (!folder) {
    make(data, context);
    return data;
  }
  char path[4096];
  snprintf(path, sizeof path, "%s/expected-%016" PRIx64 "-%zu", folder, key, bytes);
  const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0 || flock(file, LOCK_EX) != 0) {
    fail(1, "cannot open %s", path);
  }
  if (pread(file, data, bytes, 0) != (ssize_t)bytes) {
    make(data, context);
    if (pwrite(file, data, bytes, 0) != (ssize_t)bytes) {
      fail(1, "cannot write %s", path);
    }
  }
  close(file);
  return data;
}
