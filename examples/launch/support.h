/* Failing and reading a file, for small programs. */
#ifndef EXAMPLES_SUPPORT_H
#define EXAMPLES_SUPPORT_H

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((noreturn, format(printf, 2, 3))) static inline void fail(
    int status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  exit(status);
}

static inline void *allocate(size_t count, size_t size) {
  void *memory = calloc(count ? count : 1, size);
  if (!memory) {
    fail(1, "out of memory");
  }
  return memory;
}

/* The file's bytes, with a zero after them. */
static inline char *read_file(const char *path, size_t *size) {
  if (!path) {
    fail(1, "name the compiled kernel as the first argument");
  }
  FILE *file = fopen(path, "rb");
  const long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  if (length < 0 || fseek(file, 0, SEEK_SET) != 0) {
    fail(1, "cannot read %s", path);
  }
  char *bytes = (char *)allocate((size_t)length + 1, 1);
  *size = fread(bytes, 1, (size_t)length, file);
  fclose(file);
  return bytes;
}

#endif
