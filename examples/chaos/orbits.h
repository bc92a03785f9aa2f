/* What the program and the kernel share. */
#ifndef CHAOS_ORBITS_H
#define CHAOS_ORBITS_H

enum { ORBITS = 32, STEPS = 10000 };

/* A point of each map. */
struct orbit {
  double angle, momentum;
  float x, y;
};

#endif
