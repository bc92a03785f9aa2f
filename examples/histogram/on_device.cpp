/* The launch of main.cu, for its kernel as a module of another device. */
#include <devmint/compat.h>

#include "../launch/launch.h"
#include "problem.h"

int main(int, char **argv) {
  std::vector<float> values = cubes();
  Histogram histogram = {{}, -1};
  const launch_argument arguments[] = {{values.data(), values.size() * sizeof(float), 0},
      {nullptr, 0, unsigned(values.size())}, {&histogram, sizeof histogram, 0}};
  launch_open(argv[1]);
  launch_with(
      "_Z12count_valuesPKfjP9Histogram", {{BLOCKS, 1, 1}, {MOST_THREADS, 1, 1}}, arguments, 3);
  print(histogram);
}
