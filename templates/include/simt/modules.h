/* For launch.h: the program and its libraries, and whether a launch can reach their kernels. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_MODULES_H
#define DEVMINT_SIMT_MODULES_H

#include "system.h"

enum { DVM_SIMT_MOST_MODULES = 16 };

typedef struct {
  size_t variable_bytes; /* of a thread, and so of every shared variable */
  int lacks_switch, is_out_of_reach;
  unsigned count;
  struct {
    size_t start, end;
  } code[DVM_SIMT_MOST_MODULES]; /* from a module's first file of kernels on */
  size_t kernel;
} dvm_simt_program;

#ifdef __linux__

__asm__(DVM_NOTE(DVM_NOTE_OF_LAUNCHER, ".long 0, 0"));

/* The loader's records. <link.h> is not for strict C, and defines thousands of macros. */
typedef struct {
  dvm_u32 type;
#if __SIZEOF_SIZE_T__ == 8
  dvm_u32 flags;
  size_t offset, address, unused[2], bytes, alignment;
#else
  size_t offset, address, unused[2], bytes, flags, alignment;
#endif
} dvm_simt_segment;
enum { DVM_SIMT_PT_LOAD = 1, DVM_SIMT_PT_NOTE = 4, DVM_SIMT_PT_TLS = 7 };

typedef struct {
  size_t base;
  const char *path;
  const dvm_simt_segment *segments;
  dvm_u16 segment_count;
  unsigned long long loads, unloads;
  size_t number;
  char *variables; /* the calling thread's, if it has them yet */
} dvm_simt_module;

typedef int (*dvm_simt_module_visitor)(dvm_simt_module *, size_t, void *);
int dvm_simt_each_module(dvm_simt_module_visitor, void *) DVM_SYMBOL("dl_iterate_phdr");

typedef struct {
  unsigned types; /* a bit for each */
  size_t code, state;
} dvm_simt_notes;

DVM_SIMT void dvm_simt_read_notes(size_t at, size_t end, dvm_simt_notes *found) {
  while (at + 12 <= end) {
    const dvm_i32 *note = (const dvm_i32 *)at; /* NOLINT(performance-no-int-to-ptr) */
    if (note[0] == 8 && __builtin_strcmp((const char *)(note + 3), "devmint") == 0) {
      const size_t code = (size_t)(note + 5) + (size_t)note[5];
      found->types |= 1U << note[2];
      if (note[2] == DVM_NOTE_OF_KERNELS && code < found->code) {
        found->code = code;
        found->state = (size_t)(note + 6) + (size_t)note[6];
      }
    }
    at += 12 + ((size_t)note[0] + 3) / 4 * 4 + ((size_t)note[1] + 3) / 4 * 4;
  }
}

/* The end of the module's segment that holds the address, or 0. */
DVM_SIMT size_t dvm_simt_end_around(const dvm_simt_module *module, size_t address) {
  for (const dvm_simt_segment *at = module->segments; at < module->segments + module->segment_count;
      at++) {
    if (at->type == DVM_SIMT_PT_LOAD && address - module->base - at->address < at->bytes) {
      return module->base + at->address + at->bytes;
    }
  }
  return 0;
}

DVM_SIMT int dvm_simt_survey_module(dvm_simt_module *module, size_t size, void *argument) {
  dvm_simt_program *program = (dvm_simt_program *)argument;
  dvm_simt_notes notes = {0, ~(size_t)0, 0};
  (void)size;
  for (const dvm_simt_segment *at = module->segments; at < module->segments + module->segment_count;
      at++) {
    const size_t start = module->base + at->address;
    program->variable_bytes += at->type == DVM_SIMT_PT_TLS ? at->bytes + 4 * at->alignment : 0;
    if (at->type == DVM_SIMT_PT_NOTE && at->alignment == 4) {
      dvm_simt_read_notes(start, start + at->bytes, &notes);
    }
  }
  /* Another library that has a launcher of its own minds its own kernels. */
  if (notes.types >> DVM_NOTE_OF_LAUNCHER & 1 && !dvm_simt_end_around(module, program->kernel) &&
      notes.state != (size_t)dvm_simt_own_state) {
    return 0;
  }
  program->lacks_switch |= (int)(notes.types >> DVM_NOTE_OF_ONE_THREAD & 1);
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  program->is_out_of_reach |= notes.state && ((void *(*)(void))notes.state)() != &dvm_simt_now;
  const size_t end = dvm_simt_end_around(module, notes.code);
  const int has_c_library = (size_t)abort - notes.code < end - notes.code;
  if (end && !has_c_library && program->count < DVM_SIMT_MOST_MODULES) {
    program->code[program->count].start = notes.code;
    program->code[program->count++].end = end;
  }
  return 0;
}
#define dvm_simt_survey(program) dvm_simt_each_module(dvm_simt_survey_module, program)

#else
#define dvm_simt_survey(program) (void)0
#endif

#endif
