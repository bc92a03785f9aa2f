/* Runs kernel.c on equally spaced nodes, with whichever of ../launch/ it is linked to. */
#include "../launch/launch.h"
#include "problem.h"

#include <stdio.h>

int main(int argc, char **argv) {
  struct problem problem = {0};
  for (int i = 0; i < NODES; i++) {
    problem.nodes[i] = (2.0 * i - (NODES - 1)) / (NODES - 1);
  }
  launch_open(argc > 1 ? argv[1] : NULL);
  launch("lebesgue", 64, 64, &problem, sizeof problem);
  printf("Lebesgue constant of %d equally spaced nodes: %.17g\n", NODES, problem.constant);
  return 0;
}
