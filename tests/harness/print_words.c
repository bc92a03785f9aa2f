/* print_words [MODULE] (KERNEL THREADS WORDS)...: runs one block of each kernel on words that start
 * as their own numbers, and prints them. */
#include "../../examples/launch/launch.h"
#include "../../examples/launch/support.h"

#include <stdint.h>

int main(int argc, char **argv) {
  if (argc < 4 || argc % 3 == 0) {
    fail(2, "usage: print_words [MODULE] (KERNEL THREADS WORDS)...");
  }
  launch_open(argv[1]);
  for (int first = argc % 3; first < argc; first += 3) {
    const size_t count = strtoul(argv[first + 2], NULL, 10);
    uint32_t *words = allocate(count, sizeof *words);
    for (size_t i = 0; i < count; i++) {
      words[i] = (uint32_t)i;
    }
    launch(
        argv[first], 1, (unsigned)strtoul(argv[first + 1], NULL, 10), words, count * sizeof *words);
    for (size_t i = 0; i < count; i++) {
      printf("%u\n", words[i]);
    }
    free(words);
  }
  return 0;
}
