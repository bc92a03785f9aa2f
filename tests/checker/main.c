/* check [OPTION...] TASK... -- EXECUTOR [ARGUMENT...]
 *
 * A task is `values`, `atomics` or `digests`, for the module's list of functions; `once:KERNEL`,
 * `warp:KERNEL`, `grid:KERNEL` or `cube:KERNEL`, for a kernel that checks itself in that shape; or
 * `list`, to print every list's entries. */
#include "../../examples/launch/support.h"
#include "../kernels/protocol.h"
#include "device.h"
#include "inputs.h"
#include "suites.h"

#include <inttypes.h>
#include <string.h>

static bool always_thorough;
static bool never_thorough;
static const char *only = "";
/* A digit for each value function and then each atomic: 1 if the module has it. */
static const char *chosen;
static int tasks_run;

static int check_list(const char *task) {
  const bool atomics = strcmp(task, "atomics") == 0;
  const bool digests = strcmp(task, "digests") == 0;
  uint64_t facts[DESCRIBE_WORDS] = {0};
  device_run("describe", true, facts, DESCRIBE_WORDS);
  set_data_model((int)facts[DESCRIBE_LONG_BITS], facts[DESCRIBE_CHAR_IS_SIGNED]);
  const struct table table = (atomics ? atomic_table : value_table)(facts[DESCRIBE_LIST]);
  const uint64_t count = facts[atomics ? DESCRIBE_ATOMICS : DESCRIBE_VALUES];
  if (count == 0 || count > table.count) {
    fail(1, "the module has %" PRIu64 " functions, and the checker %zu", count, table.count);
  }
  const size_t first = atomics ? value_table(facts[DESCRIBE_LIST]).count : 0;
  int failures = 0;
  int ran = 0;
  for (uint64_t number = 0; number < count; number++) {
    if ((chosen && chosen[first + number] != '1') ||
        !strstr(table.entries[number].function, only)) {
      continue;
    }
    ran++;
    seed_inputs(number);
    device.running = table.entries[number].function;
    const bool is_typed = facts[DESCRIBE_LIST] == LIST_TYPED;
    const bool thorough =
        atomics ? is_typed : digests || always_thorough || (is_typed && !never_thorough);
    failures += !(atomics ? check_atomic
            : digests     ? print_digest
            : facts[DESCRIBE_LIST] >= LIST_OWN_WARP
            ? check_warp
            : check_values)(&table.entries[number], number, thorough);
  }
  if (ran == 0) {
    fail(1, "%s: no function was run", task);
  }
  printf("%s: %d of %d functions wrong, with a long of %" PRIu64 " bits\n", task, failures, ran,
      facts[DESCRIBE_LONG_BITS]);
  return failures;
}

static struct launch_shape shape_for(const char *task) {
  switch (task[0]) {
  case 'o':
    return (struct launch_shape){{1, 1, 1}, {1, 1, 1}};
  case 'w':
    return (struct launch_shape){{1, 1, 1}, {device.lanes, 1, 1}};
  case 'c':
    return (struct launch_shape){{CUBE_BLOCKS}, {CUBE_THREADS}};
  default:
    return (struct launch_shape){{device.blocks, 1, 1}, {device.threads, 1, 1}};
  }
}

static int check_itself(const char *task) {
  const char *kernel = strchr(task, ':') + 1;
  static uint64_t report[SELF_WORDS];
  memset(report, 0, sizeof report);
  report[SELF_LANES] = device.lanes;
  device.running = kernel;
  device_run_3d(kernel, shape_for(task), report, SELF_WORDS);
  printf("%s: %" PRIu64 " of %" PRIu64 " checks wrong", kernel, report[SELF_FAILURES],
      report[SELF_CHECKS]);
  if (report[SELF_FAILURES]) {
    printf("; the first on line %" PRIu64 ", with 0x%" PRIx64, report[SELF_LINE], report[SELF_GOT]);
  }
  printf("\n");
  return report[SELF_FAILURES] || !report[SELF_CHECKS];
}

static void print_lists(void) {
  static const char *const names[] = {"typed", "generic", "compat", "own-warp", "compat-warp"};
  for (uint64_t list = LIST_TYPED; list < LISTS; list++) {
    const struct table tables[] = {value_table(list), atomic_table(list)};
    for (int kind = 0; kind < 2; kind++) {
      for (size_t i = 0; i < tables[kind].count; i++) {
        printf("%s %s ", names[list], kind ? "atomic" : "value");
        print_entry(&tables[kind].entries[i]);
        printf("\n");
      }
    }
  }
}

static int run_word(const char *word) {
  if (strncmp(word, "--blocks=", 9) == 0) {
    device.blocks = (unsigned)strtoul(word + 9, NULL, 10);
  } else if (strncmp(word, "--threads=", 10) == 0) {
    device.threads = (unsigned)strtoul(word + 10, NULL, 10);
  } else if (strncmp(word, "--lanes=", 8) == 0) {
    device.lanes = (unsigned)strtoul(word + 8, NULL, 10);
  } else if (strcmp(word, "--flushes-in-atomic-add") == 0) {
    device.flushes_in_atomic_add = true;
  } else if (strncmp(word, "--only=", 7) == 0) {
    only = word + 7;
  } else if (strncmp(word, "--chosen=", 9) == 0) {
    chosen = word + 9;
  } else if (strcmp(word, "--quiets-nans") == 0) {
    device.quiets_nans = true;
  } else if (strcmp(word, "--thorough") == 0 || strcmp(word, "--quick") == 0) {
    always_thorough = word[2] == 't';
    never_thorough = !always_thorough;
  } else if (strcmp(word, "values") == 0 || strcmp(word, "atomics") == 0 ||
      strcmp(word, "digests") == 0) {
    tasks_run++;
    return check_list(word);
  } else if (strchr(word, ':')) {
    tasks_run++;
    return check_itself(word);
  } else {
    fail(2, "unknown option or task %s", word);
  }
  return 0;
}

int main(int argc, char **argv) {
  if (argc == 2 && strcmp(argv[1], "list") == 0) {
    print_lists();
    return 0;
  }
  int split = 1;
  while (split < argc && strcmp(argv[split], "--") != 0) {
    split++;
  }
  if (split + 1 >= argc) {
    fail(2, "usage: check [OPTION...] TASK... -- EXECUTOR [ARGUMENT...]");
  }
  device_start(argv + split + 1);
  int failures = 0;
  for (int i = 1; i < split; i++) {
    failures += run_word(argv[i]);
  }
  if (tasks_run == 0) {
    fail(2, "no task was given");
  }
  return device_stop() != 0 || failures != 0;
}
