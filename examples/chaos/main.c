/* Runs kernel.c with whichever of ../launch/ it is linked to, and prints a digest of where the
 * orbits end. A second run starts one place away, to show that a single bit would tell. */
#include "../launch/launch.h"
#include "orbits.h"

#include <stdio.h>

static void simulate(const char *title, float nudge) {
  struct orbit orbits[ORBITS];
  for (int i = 0; i < ORBITS; i++) {
    const float start = 1 + (float)i / ORBITS;
    orbits[i] = (struct orbit){start + nudge * 0x1p-29, 0, start + nudge, 0};
  }
  const size_t bytes = sizeof orbits;
  launch("chaos", ORBITS / 8, 8, orbits, bytes);

  /* FNV-1a. */
  unsigned long long digest = 0xcbf29ce484222325U;
  for (size_t i = 0; i < bytes; i++) {
    digest = (digest ^ ((const unsigned char *)orbits)[i]) * 0x100000001b3U;
  }
  printf("%s: digest %016llx; the first orbit ends at angle %.6f, x %.6f\n", title, digest,
      orbits[0].angle, orbits[0].x);
}

int main(int argc, char **argv) {
  launch_open(argc > 1 ? argv[1] : NULL);
  simulate("as given", 0);
  simulate("1 ulp away", 0x1p-23F);
  return 0;
}
