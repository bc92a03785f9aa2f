/* check [OPTION...] TASK... -- EXECUTOR [ARGUMENT...]
 *
 * Tasks:
 *   functions    judges each function of the plan
 *   digests      prints a digest of the results of each exact function of the plan
 *   edges        prints each function's results at subnormals and special values
 *   differences  reads another run's `edges` from the input, and prints how this one's differ
 *   once:KERNEL, warp:KERNEL, grid:KERNEL, cube:KERNEL
 *                runs a kernel that checks itself, in that shape
 *
 * Options:
 *   --plan FILE            the module's functions
 *   --only TEXT            just those with this in their name
 *   --cache FOLDER         where to keep expected results for other runs
 *   --thorough             every value of a lone 16-bit argument, and more random ones
 *   --contended            atomics in every kind of memory, and with many threads on one cell
 *   --samples COUNT        for a bounded function
 *   --hard LOW,HIGH        take those from hard_inputs.h, some of them from this range
 *   --blocks, --threads, --lanes COUNT
 *   --flushes-in-atomic-add, --quiets-nans
 *                          what the hardware or the ABI is allowed */
#include "../../examples/launch/support.h"
#include "../kernels/protocol.h"
#include "device.h"
#include "judges.h"
#include "samples.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

struct options options = {.only = "", .samples = FIRST_SAMPLES};

static int check_plan(const char *task) {
  static bool (*const judges[JUDGES])(const struct function *) = {
      check_exact, check_bounded, check_atomic, check_warp};
  if (!options.plan) {
    fail(2, "%s needs --plan", task);
  }
  uint64_t facts[DESCRIBE_WORDS] = {0};
  device_run("describe", true, facts, DESCRIBE_WORDS);
  set_data_model((int)facts[DESCRIBE_LONG_BITS], facts[DESCRIBE_CHAR_IS_SIGNED]);
  const struct plan plan = read_plan(options.plan);
  if (plan.count != facts[DESCRIBE_FUNCTIONS]) {
    fail(1, "the module has %" PRIu64 " functions, and the plan %zu", facts[DESCRIBE_FUNCTIONS],
        plan.count);
  }
  const bool digests = strcmp(task, "digests") == 0;
  int failures = 0;
  int ran = 0;
  for (size_t i = 0; i < plan.count; i++) {
    const struct function *function = &plan.functions[i];
    if (!strstr(function->name, options.only) || (digests && function->judge != JUDGE_EXACT)) {
      continue;
    }
    device.running = function->name;
    ran++;
    if (digests) {
      print_digest(function);
    } else if (strcmp(task, "functions") != 0) {
      compare_edges(function, strcmp(task, "differences") == 0 ? stdin : NULL);
    } else {
      failures += !judges[function->judge](function);
    }
  }
  free(plan.functions);
  if (ran == 0) {
    fail(1, "%s: no function was run", task);
  }
  printf("%s: %d of %d wrong, with a long of %" PRIu64 " bits\n", task, failures, ran,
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

static void read_options(int count, char **words) {
  static const struct option known[] = {{"plan", required_argument, NULL, 'p'},
      {"only", required_argument, NULL, 'o'}, {"cache", required_argument, NULL, 'c'},
      {"thorough", no_argument, NULL, 'T'}, {"contended", no_argument, NULL, 'C'},
      {"samples", required_argument, NULL, 's'}, {"hard", required_argument, NULL, 'h'},
      {"blocks", required_argument, NULL, 'b'}, {"threads", required_argument, NULL, 't'},
      {"lanes", required_argument, NULL, 'l'}, {"flushes-in-atomic-add", no_argument, NULL, 'F'},
      {"quiets-nans", no_argument, NULL, 'Q'}, {NULL}};
  for (int letter = 0; (letter = getopt_long(count, words, "", known, NULL)) != -1;) {
    char *rest = NULL;
    switch (letter) {
    case 'p':
      options.plan = optarg;
      break;
    case 'o':
      options.only = optarg;
      break;
    case 'c':
      options.cache = optarg;
      break;
    case 'T':
      options.thorough = true;
      break;
    case 'C':
      options.contended = true;
      break;
    case 's':
      options.samples = strtoul(optarg, NULL, 10);
      break;
    case 'h':
      options.hard = true;
      options.low = strtod(optarg, &rest);
      options.high = strtod(rest + (*rest == ','), NULL);
      break;
    case 'b':
      device.blocks = (unsigned)strtoul(optarg, NULL, 10);
      break;
    case 't':
      device.threads = (unsigned)strtoul(optarg, NULL, 10);
      break;
    case 'l':
      device.lanes = (unsigned)strtoul(optarg, NULL, 10);
      break;
    case 'F':
      device.flushes_in_atomic_add = true;
      break;
    case 'Q':
      device.quiets_nans = true;
      break;
    default:
      exit(2); /* getopt has said why */
    }
  }
}

int main(int argc, char **argv) {
  int split = 1;
  while (split < argc && strcmp(argv[split], "--") != 0) {
    split++;
  }
  read_options(split, argv);
  if (split + 1 >= argc) {
    fail(2, "usage: check [OPTION...] TASK... -- EXECUTOR [ARGUMENT...]");
  }
  if (optind >= split) {
    fail(2, "no task was given");
  }
  device_start(argv + split + 1);
  int failures = 0;
  for (int i = optind; i < split; i++) {
    const char *task = argv[i];
    if (strcmp(task, "functions") == 0 || strcmp(task, "digests") == 0 ||
        strcmp(task, "edges") == 0 || strcmp(task, "differences") == 0) {
      failures += check_plan(task);
    } else if (strchr(task, ':')) {
      failures += check_itself(task);
    } else {
      fail(2, "unknown task %s", task);
    }
  }
  return device_stop() != 0 || failures != 0;
}
