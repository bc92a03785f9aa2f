/* Runs kernels on request, over its standard streams. It is all that must be built for a target's
 * ABI: the checker, and MPFR with it, stay on the other side of the pipe. */
#include "../../examples/launch/launch.h"
#include "../../examples/launch/support.h"
#include "request.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

/* The checker is little-endian. */
static void reorder(void *start, size_t count, size_t size) {
  for (char *bytes = start; __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && count--; bytes += size) {
    for (size_t i = 0; i < size / 2; i++) {
      const char low = bytes[i];
      bytes[i] = bytes[size - 1 - i];
      bytes[size - 1 - i] = low;
    }
  }
}

int main(int argc, char **argv) {
#ifdef _WIN32
  _setmode(0, _O_BINARY);
  _setmode(1, _O_BINARY);
#endif
  launch_open(argc > 1 ? argv[1] : NULL);
  struct request request;
  while (fread(&request, sizeof request, 1, stdin) == 1) {
    reorder(&request.shape, sizeof request.shape / sizeof(unsigned), sizeof(unsigned));
    reorder(&request.words, 1, sizeof request.words);
    uint64_t *words = allocate(request.words, sizeof *words);
    if (fread(words, sizeof *words, request.words, stdin) != request.words) {
      fail(1, "a request was cut short");
    }
    reorder(words, request.words, sizeof *words);
    launch_3d(request.kernel, request.shape, words, request.words * sizeof *words);
    reorder(words, request.words, sizeof *words);
    fwrite(words, sizeof *words, request.words, stdout);
    fflush(stdout);
    free(words);
  }
  return 0;
}
