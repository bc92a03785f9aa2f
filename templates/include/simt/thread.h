/* What a kernel sees of a launch on the host: its place, and the ways into the scheduler. These are
 * pointers, so a file of kernels links without launch.h. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_THREAD_H
#define DEVMINT_SIMT_THREAD_H

#include "../elf-notes.h"
#include "../types.h"

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define DVM_SIMT_ASAN __has_feature(address_sanitizer)
#define DVM_SIMT_TSAN __has_feature(thread_sanitizer)
#else
#ifdef __SANITIZE_ADDRESS__
#define DVM_SIMT_ASAN 1
#else
#define DVM_SIMT_ASAN 0
#endif
#ifdef __SANITIZE_THREAD__
#define DVM_SIMT_TSAN 1
#else
#define DVM_SIMT_TSAN 0
#endif
#endif

/* To ThreadSanitizer a block's threads run at once, so it must not watch them take turns. */
#if !DVM_SIMT_ASAN && !DVM_SIMT_TSAN
#define DVM_SIMT_UNWATCHED
#elif defined(__clang__)
#define DVM_SIMT_UNWATCHED \
  __attribute__((disable_sanitizer_instrumentation, no_sanitize("address", "thread")))
#else
#define DVM_SIMT_UNWATCHED __attribute__((no_sanitize_address, no_sanitize_thread))
#endif
#define DVM_SIMT static inline DVM_SIMT_UNWATCHED
#define DVM_SIMT_APART static __attribute__((noinline, unused)) DVM_SIMT_UNWATCHED

/* Each file defines the variable, and the program has one. */
#ifdef _WIN32
#define DVM_SIMT_ONE __attribute__((selectany))
#else
#define DVM_SIMT_ONE __attribute__((weak, visibility("default")))
#endif

/* One block at a time runs on a thread of the system, so that thread's variables are the block's.
 * AddressSanitizer leaves no room between such variables, and the alignment makes some. */
#ifndef DEVMINT_HOST_SHARED_SPACING
#define DEVMINT_HOST_SHARED_SPACING 65536
#endif
#if DVM_SIMT_ASAN && defined(__linux__)
#define DVM_SIMT_SPACED __attribute__((aligned(DEVMINT_HOST_SHARED_SPACING)))
/* GNU ld links a program that cannot load, unless the initialized thread-local variables end within
 * a page of that alignment. So this fills up to there, and ours are linked once however many files
 * have them. */
__asm__(".pushsection .tdata.dvm_simt_filler, \"awTGR\", %progbits, dvm_simt_filler, comdat\n"
        ".balign " DVM_QUOTE_VALUE(
            DEVMINT_HOST_SHARED_SPACING) "\n"
                                         ".zero " DVM_QUOTE_VALUE(
                                             DEVMINT_HOST_SHARED_SPACING) " - 4000\n"
                                                                          ".popsection");
#define DVM_SIMT_OF_THREAD(Type, name) \
  DVM_SIMT_ONE __attribute__((section(".gnu.linkonce.td." #name))) __thread Type name
#else
#define DVM_SIMT_OF_THREAD(Type, name) DVM_SIMT_ONE __thread Type name
#define DVM_SIMT_SPACED __attribute__((aligned(16)))
#endif
#define DVM_SHARED static __thread DVM_SIMT_SPACED

/* Tells apart two calls on one line. */
#ifdef __clang__
#define DVM_SIMT_COLUMN __builtin_COLUMN()
#else
#define DVM_SIMT_COLUMN __COUNTER__
#endif

typedef struct dvm_dim3 {
  unsigned x, y, z;
} dvm_dim3;

/* A call in the source. An optimizer copies and merges calls, so no address could stand for one. */
typedef struct {
  const char *file;
  dvm_u64 place; /* the line, the column and four flags, from the top */
} dvm_simt_site;

enum {
  DVM_SIMT_HELD_SITE = 1, /* what the call calls does not replace it */
  DVM_SIMT_IN_STEP = 2, /* the call has no mask, and counts on a warp that runs in step */
  DVM_SIMT_READS_IN_STEP = DVM_SIMT_IN_STEP | 4, /* and it is a shuffle */
  DVM_SIMT_MAY_BE_COPIED = 8 /* by an optimizer */
};
#ifdef __OPTIMIZE__
#define DVM_SIMT_SITE_FLAGS DVM_SIMT_MAY_BE_COPIED
#else
#define DVM_SIMT_SITE_FLAGS 0
#endif

/* What the lanes of a warp meet for. */
typedef enum {
  DVM_SIMT_WARP_BARRIER,
  DVM_SIMT_SHUFFLE,
  DVM_SIMT_VOTE,
  DVM_SIMT_MATCH,
  DVM_SIMT_REDUCE_add,
  DVM_SIMT_REDUCE_and,
  DVM_SIMT_REDUCE_or,
  DVM_SIMT_REDUCE_xor,
  DVM_SIMT_REDUCE_min,
  DVM_SIMT_REDUCE_max,
  DVM_SIMT_ACTIVE_LANES
} dvm_simt_purpose;

/* A barrier's name, if it has no number. */
enum { DVM_SIMT_UNNAMED = -1, DVM_SIMT_FOR_GRID = -2 };

/* What threads have done since the scheduler last looked. */
enum { DVM_SIMT_HAS_ASKED = 1, DVM_SIMT_HAS_CHANGED = 2 };

/* Whose code is running. A loop over threads may be merged with an inlined kernel. */
enum { DVM_SIMT_IN_SCHEDULER, DVM_SIMT_IN_KERNEL, DVM_SIMT_IN_MERGED_LOOP };

struct dvm_simt_block;
typedef struct {
  struct dvm_simt_block *block; /* null outside a launch */
  struct dvm_simt_thread *thread; /* null while threads run as a plain loop */
  dvm_simt_site site;
  dvm_u64 (*barrier)(struct dvm_simt_block *, int name, int vote);
  dvm_u64 (*meet)(struct dvm_simt_block *, int purpose, dvm_u64 mask, dvm_u64 value, dvm_u32 source,
      dvm_u32 lanes);
  dvm_u64 (*end)(struct dvm_simt_block *);
  void (*pause)(struct dvm_simt_block *);
  void *dynamic_shared;
  dvm_u32 *grid_arrivals; /* null if the blocks cannot all run at once */
  dvm_u32 own_arrivals; /* for the grid outside a launch */
  dvm_u64 last_operand;
  dvm_i32 votes; /* at the last barrier */
  dvm_i32 polls_left; /* until the thread lets others go on */
  dvm_u8 news, has_fenced, fences_poll;
  volatile dvm_u8 running;
} dvm_simt_state;

#ifdef __cplusplus
/* As in clang's CUDA, these convert to uint3 and dim3, which may be any vendor's. */
struct dvm_simt_place {
  unsigned x, y, z;
  template <class V, class = decltype(V::z), class = decltype(V{x, y, z})> operator V() const {
    return V{x, y, z};
  }
};
#else
typedef dvm_dim3 dvm_simt_place;
#endif

/* Variables and no macros, since host code has a blockDim of its own. */
DVM_SIMT_OF_THREAD(dvm_simt_place, threadIdx) = {0, 0, 0};
DVM_SIMT_OF_THREAD(dvm_simt_place, blockIdx) = {0, 0, 0};
DVM_SIMT_OF_THREAD(dvm_simt_place, blockDim) = {1, 1, 1};
DVM_SIMT_OF_THREAD(dvm_simt_place, gridDim) = {1, 1, 1};
DVM_SIMT_OF_THREAD(dvm_simt_state, dvm_simt_now) = {
    0, 0, {0, 0}, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0};

#ifdef __linux__
/* The note tells modules.h where this file's code starts, and which state its library is bound to.
 */
__attribute__((weak, visibility("hidden"))) void *dvm_simt_own_state(void)
    DVM_SYMBOL("dvm_simt_own_state");
__attribute__((used)) void *dvm_simt_own_state(void) { /* NOLINT(misc-definitions-in-headers) */
  return &dvm_simt_now;
}
__asm__(".pushsection .text\n7:\n.popsection\n" DVM_NOTE(
    DVM_NOTE_OF_KERNELS, ".long 7b - ., dvm_simt_own_state - ."));
#endif

/* The memory that the launch asked for, which is null outside one. */
DVM_SIMT void *dvm_dynamic_shared(void) {
  return dvm_simt_now.dynamic_shared;
}

DVM_SIMT dvm_u32 *dvm_simt_grid_arrivals(void) {
  return dvm_simt_now.block ? dvm_simt_now.grid_arrivals : &dvm_simt_now.own_arrivals;
}

DVM_SIMT dvm_i32 dvm_simt_warp_size(void) {
  return dvm_simt_now.block ? DVM_HOST_LANES : 1;
}

DVM_SIMT dvm_u32 dvm_simt_lane(void) {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) % DVM_HOST_LANES;
}

DVM_SIMT void dvm_simt_note(const char *file, dvm_u32 line, dvm_u32 column, unsigned flags) {
  if (!(dvm_simt_now.site.place & DVM_SIMT_HELD_SITE)) {
    dvm_simt_now.site.file = file;
    dvm_simt_now.site.place =
        (dvm_u64)line << 32 | column << 4 | flags | (flags ? DVM_SIMT_SITE_FLAGS : 0);
  }
}

/* What the name of a function becomes, so that a report can give the line that called it. */
#define DVM_SIMT_NOTE_HERE() dvm_simt_note(__FILE__, __LINE__, DVM_SIMT_COLUMN, 0)
#define DVM_SIMT_NOTE() DVM_SIMT_NOTE_HERE()
#define DVM_SIMT_NOTED(function) (DVM_SIMT_NOTE(), function)

/* How a body of the spec names one of these functions, which are no ops. */
#define DVM_SCHEDULER(function) dvm_simt_##function

DVM_SIMT void dvm_simt_run_in(dvm_u8 code) {
  dvm_simt_now.running = code;
}

/* Gives the number of votes. */
DVM_SIMT dvm_i32 dvm_simt_barrier(int name, dvm_i32 vote) {
  if (!dvm_simt_now.block) {
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    return vote != 0;
  }
  dvm_simt_run_in(DVM_SIMT_IN_SCHEDULER);
  dvm_simt_now.barrier(dvm_simt_now.block, name, vote != 0);
  dvm_simt_run_in(DVM_SIMT_IN_KERNEL);
  return dvm_simt_now.votes;
}

/* `result` is the one outside a launch. */
DVM_SIMT dvm_u64 dvm_simt_meet(
    dvm_simt_purpose purpose, dvm_u64 mask, dvm_u64 value, dvm_u32 source, dvm_u64 result) {
  if (dvm_simt_now.block) {
    dvm_simt_run_in(DVM_SIMT_IN_SCHEDULER);
    result =
        dvm_simt_now.meet(dvm_simt_now.block, (int)purpose, mask, value, source, DVM_HOST_LANES);
    dvm_simt_run_in(DVM_SIMT_IN_KERNEL);
  }
  return result;
}

DVM_SIMT void dvm_simt_count_poll(void) {
  if (dvm_simt_now.block && --dvm_simt_now.polls_left == 0) {
    dvm_simt_now.pause(dvm_simt_now.block);
  }
}

/* Follows whatever a thread might wait in a loop of. */
DVM_SIMT void dvm_simt_poll(int has_changed) {
  dvm_simt_now.news |= has_changed ? DVM_SIMT_HAS_CHANGED : DVM_SIMT_HAS_ASKED;
  dvm_simt_count_poll();
}

/* An atomic min or max seldom changes its cell, but a thread with new operands is at work. */
DVM_SIMT void dvm_simt_offer(dvm_u64 operand) {
  dvm_simt_now.news |= operand != dvm_simt_now.last_operand ? DVM_SIMT_HAS_CHANGED : 0;
  dvm_simt_now.last_operand = operand;
}

/* ThreadSanitizer knows no fences. So under it every atomic acquires, and those of a block that has
 * run a fence release. */
DVM_SIMT void dvm_simt_fence(void) {
#if DVM_SIMT_TSAN
  dvm_simt_now.has_fenced = 1;
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
  if (dvm_simt_now.fences_poll) {
    dvm_simt_count_poll();
  }
}

#if DVM_SIMT_TSAN
DVM_SIMT int dvm_simt_order(int order) {
  const int only_loads = order == __ATOMIC_RELAXED || order == __ATOMIC_ACQUIRE;
  return only_loads && !dvm_simt_now.has_fenced ? __ATOMIC_ACQUIRE : __ATOMIC_SEQ_CST;
}
#else
#define dvm_simt_order(order) (order)
#endif

#ifdef __cplusplus
extern "C++" {
/* As a last parameter with a default, this is the line that called the function. */
struct dvm_simt_caller {
  const char *file;
  dvm_u32 line, column;
  unsigned flags;

  DVM_SIMT_UNWATCHED explicit dvm_simt_caller(
      const char *in_file, dvm_u32 on_line, dvm_u32 at_column, unsigned with_flags = 0)
      : file(in_file), line(on_line), column(at_column), flags(with_flags) {}
  DVM_SIMT_UNWATCHED void operator()() const { dvm_simt_note(file, line, column, flags); }
};
#if defined(__clang__)
#define DVM_SIMT_CALLERS_COLUMN __builtin_COLUMN()
#elif __GNUC__ >= 11
/* gcc gives a column only in C++20's record, which it wants declared in any standard. */
struct dvm_simt_location {
  const char *_M_file_name, *_M_function_name;
  unsigned _M_line, _M_column;
};
#if __cplusplus >= 202002L
#include <source_location>
#else
namespace std {
struct source_location {
  typedef dvm_simt_location __impl;
};
} // namespace std
#endif
#define DVM_SIMT_CALLERS_COLUMN \
  static_cast<const dvm_simt_location *>((const void *)__builtin_source_location())->_M_column
#else
#define DVM_SIMT_CALLERS_COLUMN 0
#endif
#define DVM_SIMT_CALLER(flags) \
  dvm_simt_caller(__builtin_FILE(), __builtin_LINE(), DVM_SIMT_CALLERS_COLUMN, flags)

/* While one of these lives, reports give its line for whatever the thread calls. */
class dvm_simt_hold {
  dvm_u64 was_held;

public:
  DVM_SIMT_UNWATCHED explicit dvm_simt_hold(const dvm_simt_caller &caller)
      : was_held(dvm_simt_now.site.place & DVM_SIMT_HELD_SITE) {
    caller();
    dvm_simt_now.site.place |= DVM_SIMT_HELD_SITE;
  }
  DVM_SIMT_UNWATCHED ~dvm_simt_hold() { dvm_simt_now.site.place ^= was_held ^ DVM_SIMT_HELD_SITE; }
  dvm_simt_hold(const dvm_simt_hold &) = delete;
  dvm_simt_hold &operator=(const dvm_simt_hold &) = delete;
};
}
#endif

#endif
