#include "plan.h"

#include "../../examples/launch/support.h"
#include "inputs.h"

#include <string.h>

static const char *const JUDGE_NAMES[JUDGES] = {"exact", "bounded", "atomic", "warp"};
static const char *const SCOPE_NAMES[SCOPES] = {"BLOCK", "DEVICE", "SYSTEM", "ANY"};
static const char *const UNIT_NAMES[UNITS] = {"ulp", "absolute", "relative", "exact"};

static int place_of(const char *word, const char *const *names, int count) {
  for (int place = 0; place < count; place++) {
    if (strcmp(word, names[place]) == 0) {
      return place;
    }
  }
  fail(1, "the plan has the unknown word %s", word);
}

static const char *next_word(void) {
  const char *word = strtok(NULL, " \n");
  if (!word) {
    fail(1, "the plan is cut short");
  }
  return word;
}

static double next_number(void) {
  return strtod(next_word(), NULL);
}

static int next_count(int most) {
  const double count = next_number();
  if (count < 0 || count > most) {
    fail(1, "the plan has %g where at most %d fits", count, most);
  }
  return (int)count;
}

static int read_types(const struct type **types, int most) {
  const int count = next_count(most);
  for (int i = 0; i < count; i++) {
    types[i] = type_named(next_word());
  }
  return count;
}

static void read_clause(struct clause *clause) {
  clause->ranges = next_count(MOST_PARTS);
  for (struct range *range = clause->range; range < clause->range + clause->ranges; range++) {
    range->argument = next_count(MOST_ARGUMENTS - 1);
    range->magnitude = next_count(1);
    range->low = next_number();
    range->high = next_number();
  }
  clause->limits = next_count(MOST_PARTS);
  for (struct limit *limit = clause->limit; limit < clause->limit + clause->limits; limit++) {
    limit->unit = (enum unit)place_of(next_word(), UNIT_NAMES, UNITS);
    limit->base = next_number();
    limit->slope = next_number();
    limit->argument = next_count(MOST_ARGUMENTS - 1);
  }
}

static void read_function(struct function *function) {
  function->name = next_word();
  function->reference_name = next_word();
  function->arguments = read_types(function->argument, MOST_ARGUMENTS);
  function->results = read_types(function->result, MOST_RESULTS);
  if (function->judge != JUDGE_WARP) {
    function->reference = reference_named(function->reference_name);
  }
  if (function->judge == JUDGE_ATOMIC) {
    function->scope = (enum scope)place_of(next_word(), SCOPE_NAMES, SCOPES);
  }
  if (function->judge == JUDGE_BOUNDED) {
    function->lanes = next_count(2);
    function->bound.is_fast = next_count(1);
    function->bound.clauses = next_count(MOST_PARTS);
    for (int i = 0; i < function->bound.clauses; i++) {
      read_clause(&function->bound.clause[i]);
    }
  }
}

struct plan read_plan(const char *path) {
  size_t size = 0;
  static char *text; /* the names point into it */
  text = read_file(path, &size);
  size_t lines = 1;
  for (size_t i = 0; i < size; i++) {
    lines += text[i] == '\n';
  }
  struct plan plan = {allocate(lines, sizeof *plan.functions), 0};
  for (const char *word = strtok(text, " \n"); word && plan.count < lines;
      word = strtok(NULL, " \n")) {
    struct function *function = &plan.functions[plan.count];
    function->number = plan.count++;
    function->judge = (enum judge)place_of(word, JUDGE_NAMES, JUDGES);
    read_function(function);
  }
  return plan;
}

struct call call_of(const struct function *function) {
  struct call call = {function->reference, function->result[0], function->arguments};
  memcpy((void *)call.types, (const void *)function->argument, sizeof call.types);
  return call;
}

static uint64_t with_type(uint64_t hash, const struct type *type) {
  hash = mix(mix(mix(hash, (uint64_t)type->width), type->is_signed), (uint64_t)type->exponent_bits);
  return type->lane ? with_type(hash, type->lane) : hash;
}

uint64_t hash_of_meaning(const struct function *function) {
  uint64_t hash = with_type(hash_of(1, function->reference_name), function->result[0]);
  for (int i = 0; i < function->arguments; i++) {
    hash = with_type(hash, function->argument[i]);
  }
  return hash;
}

void print_function(FILE *stream, const struct function *function) {
  fprintf(stream, "%s %s", function->result[0]->name, function->name);
  for (int i = 0; i < function->arguments; i++) {
    fprintf(stream, " %s", function->argument[i]->name);
  }
}
