/* For launch.h, under a sanitizer: where the program's thread-local variables are, which the shared
 * ones are among. Only its symbol tables tell. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_SYMBOLS_H
#define DEVMINT_SIMT_SYMBOLS_H

#include "modules.h"

#if (DVM_SIMT_ASAN || DVM_SIMT_TSAN) && defined(__linux__) && defined(__LP64__)
#define DVM_SIMT_READS_SYMBOLS 1

#include <string.h>

/* The parts of ELF that this needs. */
typedef struct {
  char before[40];
  dvm_u64 sections_at;
  char between[12];
  dvm_u16 section_count, names;
} dvm_simt_elf_file;

typedef struct {
  dvm_u32 name, type;
  dvm_u64 flags, address, offset, bytes;
  dvm_u32 link, info;
  dvm_u64 alignment, entry_bytes;
} dvm_simt_elf_section;

typedef struct {
  dvm_u32 name;
  dvm_u8 info, other;
  dvm_u16 section;
  dvm_u64 value, bytes;
} dvm_simt_elf_symbol;

enum { DVM_SIMT_SHT_SYMTAB = 2, DVM_SIMT_SHT_NOBITS = 8, DVM_SIMT_STT_TLS = 6 };

typedef struct {
  size_t module, offset, bytes;
  int is_zeroed, is_guard;
  char name[96];
} dvm_simt_symbol;

/* In the order of their addresses within each module. */
typedef struct {
  dvm_simt_symbol *at;
  size_t count;
  int lock, is_read;
} dvm_simt_symbols;

DVM_SIMT_ONE dvm_simt_symbols dvm_simt_known_symbols = {0, 0, 0, 0};

/* Null if the file lacks those bytes. A zero follows them. */
DVM_SIMT void *dvm_simt_read_at(FILE *file, dvm_u64 offset, size_t bytes) {
  void *data = calloc(bytes + 1, 1);
  if (data && (fseek(file, (long)offset, SEEK_SET) != 0 || fread(data, 1, bytes, file) != bytes)) {
    free(data);
    return NULL;
  }
  return data;
}

DVM_SIMT void dvm_simt_read_table(FILE *file, const dvm_simt_elf_section *sections,
    unsigned section_count, const dvm_simt_elf_section *table, size_t module) {
  dvm_simt_symbols *all = &dvm_simt_known_symbols;
  const dvm_simt_elf_section *strings = &sections[table->link];
  dvm_simt_elf_symbol *entries =
      (dvm_simt_elf_symbol *)dvm_simt_read_at(file, table->offset, table->bytes);
  char *names = (char *)dvm_simt_read_at(file, strings->offset, strings->bytes);
  for (size_t i = 0; entries && names && i < table->bytes / sizeof *entries; i++) {
    const dvm_simt_elf_symbol *entry = &entries[i];
    if (entry->info % 16 != DVM_SIMT_STT_TLS || entry->bytes == 0 || entry->section == 0 ||
        entry->section >= section_count) {
      continue;
    }
    void *grown = realloc(all->at, (all->count + 1) * sizeof *all->at);
    dvm_simt_require(grown != NULL, "memory");
    all->at = (dvm_simt_symbol *)grown;
    dvm_simt_symbol *symbol = &all->at[all->count++];
    const char *name = names + entry->name;
    symbol->module = module;
    symbol->offset = entry->value;
    symbol->bytes = entry->bytes;
    symbol->is_zeroed = sections[entry->section].type == DVM_SIMT_SHT_NOBITS;
    symbol->is_guard = strncmp(name, "_ZGV", 4) == 0 || strcmp(name, "__tls_guard") == 0;
    snprintf(symbol->name, sizeof symbol->name, "%s", name);
  }
  free(entries);
  free(names);
}

DVM_SIMT int dvm_simt_read_module(dvm_simt_module *module, size_t size, void *unused) {
  (void)size, (void)unused;
  FILE *file = module->number ? fopen(*module->path ? module->path : "/proc/self/exe", "rb") : NULL;
  if (!file) {
    return 0;
  }
  dvm_simt_elf_file *header = (dvm_simt_elf_file *)dvm_simt_read_at(file, 0, sizeof *header);
  const unsigned count = header ? header->section_count : 0;
  dvm_simt_elf_section *sections = count ? (dvm_simt_elf_section *)dvm_simt_read_at(
                                               file, header->sections_at, count * sizeof *sections)
                                         : NULL;
  for (unsigned i = 0; sections && i < count; i++) {
    if (sections[i].type == DVM_SIMT_SHT_SYMTAB && sections[i].link < count) {
      dvm_simt_read_table(file, sections, count, &sections[i], module->number);
    }
  }
  free(sections);
  free(header);
  fclose(file);
  return 0;
}

DVM_SIMT int dvm_simt_compare_symbols(const void *left, const void *right) {
  const dvm_simt_symbol *a = (const dvm_simt_symbol *)left;
  const dvm_simt_symbol *b = (const dvm_simt_symbol *)right;
  if (a->module != b->module) {
    return a->module < b->module ? -1 : 1;
  }
  if (a->offset != b->offset) {
    return a->offset < b->offset ? -1 : 1;
  }
  return (a->bytes > b->bytes) - (a->bytes < b->bytes);
}

/* Once, from the modules that are loaded at the first launch. */
DVM_SIMT void dvm_simt_read_symbols(void) {
  dvm_simt_symbols *all = &dvm_simt_known_symbols;
  dvm_simt_lock(&all->lock);
  if (!all->is_read) {
    dvm_simt_each_module(dvm_simt_read_module, NULL);
    if (all->count) {
      qsort(all->at, all->count, sizeof *all->at, dvm_simt_compare_symbols);
    }
    all->is_read = 1;
    DVM_SIMT_RELEASE(all);
  }
  DVM_SIMT_ACQUIRE(all);
  dvm_simt_unlock(&all->lock);
}

DVM_SIMT int dvm_simt_match_module(dvm_simt_module *module, size_t size, void *wanted) {
  dvm_simt_module *found = (dvm_simt_module *)wanted;
  (void)size;
  found->variables = module->number == found->number ? module->variables : NULL;
  return module->number == found->number;
}

DVM_SIMT char *dvm_simt_module_variables(size_t number) {
  dvm_simt_module found;
  found.number = number;
  found.variables = NULL;
  dvm_simt_each_module(dvm_simt_match_module, &found);
  return found.variables;
}

DVM_SIMT int dvm_simt_clip_room(dvm_simt_module *module, size_t size, void *bounds) {
  char **room = (char **)bounds;
  (void)size;
  if (module->variables >= room[0] && module->variables < room[1]) {
    room[1] = module->variables;
  }
  return 0;
}

/* The free bytes, up to `most`, after a module's last variable, which is aligned for spacing. On
 * x86 the loader pads a module to its alignment, but may put other modules in the padding. */
DVM_SIMT size_t dvm_simt_room_after(char *end, size_t variable_bytes, size_t most) {
#ifdef __x86_64__
  const size_t padding = (0 - variable_bytes) % DEVMINT_HOST_SHARED_SPACING;
#else
  const size_t padding = 0 * variable_bytes;
#endif
  char *room[2] = {end, end + (padding < most ? padding : most)};
  dvm_simt_each_module(dvm_simt_clip_room, (void *)room);
  return (size_t)(room[1] - end);
}

#else
#define DVM_SIMT_READS_SYMBOLS 0
#endif

#endif
