/* What the program and the kernel share. */
#ifndef LEBESGUE_PROBLEM_H
#define LEBESGUE_PROBLEM_H

enum { NODES = 11, SAMPLES = 1 << 20 };

struct problem {
  double constant; /* the largest value so far */
  double nodes[NODES];
};

#endif
