/* The steps are the edges of a graph of values, and a serial order is a path that uses each edge
 * once. There is one exactly if every value is entered as often as it is left, and all connect. */
#include "history.h"

#include "../../examples/launch/support.h"

#include <stdbool.h>

struct node {
  uint64_t value;
  bool used;
  long surplus;
  size_t parent;
};

struct graph {
  struct node *nodes;
  size_t size;
};

static size_t node_of(const struct graph *graph, uint64_t value) {
  size_t index =
      (size_t)((value ^ value >> 32) * UINT64_C(7450580596923828125) >> 32) % graph->size;
  while (graph->nodes[index].used && graph->nodes[index].value != value) {
    index = (index + 1) % graph->size;
  }
  if (!graph->nodes[index].used) {
    graph->nodes[index] = (struct node){value, true, 0, index};
  }
  return index;
}

static size_t root_of(const struct graph *graph, size_t index) {
  struct node *nodes = graph->nodes;
  while (nodes[index].parent != index) {
    nodes[index].parent = nodes[nodes[index].parent].parent;
    index = nodes[index].parent;
  }
  return index;
}

static void add_edge(const struct graph *graph, struct step step) {
  const size_t from = node_of(graph, step.from);
  const size_t to = node_of(graph, step.to);
  graph->nodes[from].surplus--;
  graph->nodes[to].surplus++;
  graph->nodes[root_of(graph, from)].parent = root_of(graph, to);
}

const char *history_fault(const struct step *steps, size_t count, uint64_t first, uint64_t last) {
  const size_t size = (4 * count + 4) | 1; /* over twice the number of values, and odd */
  const struct graph graph = {allocate(size, sizeof(struct node)), size};
  add_edge(&graph, (struct step){last, first}); /* closes the path into a circuit */
  for (size_t i = 0; i < count; i++) {
    add_edge(&graph, steps[i]);
  }
  const char *fault = NULL;
  const size_t root = root_of(&graph, node_of(&graph, first));
  for (size_t i = 0; i < size && !fault; i++) {
    if (graph.nodes[i].used && graph.nodes[i].surplus != 0) {
      fault = "an update was lost or wrong";
    } else if (graph.nodes[i].used && root_of(&graph, i) != root) {
      fault = "it returned a value that the cell never held";
    }
  }
  free(graph.nodes);
  return fault;
}
