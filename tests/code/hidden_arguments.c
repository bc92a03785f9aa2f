/* Stands in for ROCm under tests/code/test_amdgcn_launches.py: 1,000 threads in blocks of 256, in
 * a cooperative launch whose workspace is full of ones. -DVERSION gives the code object's. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifndef VERSION
#define VERSION 5
#endif

enum { THREADS = 1000, BLOCK = 256, BLOCKS = 4 };

void sizes(uint32_t *out);
uint32_t arrive(void);
void await(uint32_t token);

static uint32_t block;

uint32_t amdgcn_workgroup_id_x(void) {
  return block;
}

/* Along every other axis, and for each thread's place. */
uint32_t amdgcn_zero(void) {
  return 0;
}

const void *amdgcn_dispatch_ptr(void) {
  static const struct {
    uint16_t header, setup, block[3], reserved;
    uint32_t threads[3];
  } packet = {0, 0, {BLOCK, 1, 1}, 0, {THREADS, 1, 1}};
  return &packet;
}

const void *amdgcn_implicitarg_ptr(void) {
  static unsigned char workspace[512];
  static uint64_t hidden[32];
  const struct {
    uint32_t whole_blocks[3];
    uint16_t block[3], remainder[3];
  } grid = {{THREADS / BLOCK, 1, 1}, {BLOCK, 1, 1}, {THREADS % BLOCK, 0, 0}};
  if (!workspace[0]) {
    memset(workspace, 0x7f, sizeof workspace);
    memcpy(hidden, &grid, VERSION >= 5 ? sizeof grid : 0);
    hidden[VERSION >= 5 ? 11 : 6] = (uintptr_t)workspace;
  }
  return hidden;
}

/* A wait that should not end yet would spin here. */
static unsigned naps;
static uint32_t last_token;
void amdgcn_s_sleep(uint32_t length) {
  (void)length;
  if (++naps == 10) {
    block = BLOCKS - 1;
    last_token = arrive();
  }
}

int main(void) {
  for (block = 0; block < BLOCKS; block++) {
    uint32_t out[2];
    sizes(out);
    printf("%u of %u\n", out[0], out[1]);
  }
  for (int round = 0; round < 3; round++) {
    uint32_t token = 0;
    for (block = 0; block < BLOCKS - 1; block++) {
      token = arrive();
    }
    naps = 0;
    await(token);
    printf("%s\n", naps >= 10 ? "waited for the last" : "opened early");
    await(last_token);
  }
  return 0;
}
