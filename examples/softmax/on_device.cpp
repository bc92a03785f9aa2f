/* The launch of main.cu, for its kernel as a module of another device. */
#include <devmint/compat.h>

#include <vector>

#include "../launch/launch.h"
#include "problem.h"

int main(int, char **argv) {
  std::vector<__half> values(size_t{ROWS} * COLUMNS);
  fill(values.data());
  const launch_argument arguments[] = {
      {values.data(), values.size() * sizeof(__half), 0}, {nullptr, 0, COLUMNS / 2}};
  launch_open(argv[1]);
  launch_with("_Z7softmaxP7__half2j", {{ROWS, 1, 1}, {32, 1, 1}}, arguments, 2);
  return print(values.data()) ? 0 : 1;
}
