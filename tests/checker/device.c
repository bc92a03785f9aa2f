#define _GNU_SOURCE
#include "device.h"

#include "../../examples/launch/support.h"
#include "../kernels/protocol.h"
#include "request.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Far above any kernel's time. The first answer also waits for a just-in-time compiler. */
enum { HUNG_AFTER_SECONDS = 30, COMPILED_AFTER_SECONDS = 240 };

struct device device = {.blocks = 1, .threads = 1, .running = "the executor"};

static pid_t child;
static FILE *requests;
static FILE *answers;

static void on_alarm(int signal_number) {
  static const char message[] = " hangs\n";
  kill(child, SIGKILL);
  const ssize_t written = write(STDERR_FILENO, device.running, strlen(device.running));
  _exit(written + write(STDERR_FILENO, message, sizeof message - 1) < 0 ? signal_number : 1);
}

void device_start(char **command) {
  int in[2];
  int out[2];
  if (pipe2(in, O_CLOEXEC) != 0 || pipe2(out, O_CLOEXEC) != 0) {
    fail(1, "cannot make a pipe");
  }
  fcntl(in[1], F_SETPIPE_SZ, 1 << 20);
  fcntl(out[1], F_SETPIPE_SZ, 1 << 20);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
  if (posix_spawnp(&child, command[0], &actions, NULL, command, environ) != 0) {
    fail(1, "cannot run %s", command[0]);
  }
  posix_spawn_file_actions_destroy(&actions);
  close(in[0]);
  close(out[1]);
  requests = fdopen(in[1], "wb");
  answers = fdopen(out[0], "rb");
  signal(SIGPIPE, SIG_IGN);
  signal(SIGALRM, on_alarm);
}

void device_run(const char *kernel, bool serial, uint64_t *words, size_t count) {
  const struct launch_shape shape = {
      {serial ? 1 : device.blocks, 1, 1}, {serial ? 1 : device.threads, 1, 1}};
  device_run_3d(kernel, shape, words, count);
}

void device_run_3d(const char *kernel, struct launch_shape shape, uint64_t *words, size_t count) {
  struct request request = {.shape = shape, .words = (uint32_t)count};
  snprintf(request.kernel, sizeof request.kernel, "%s", kernel);
  static unsigned patience = COMPILED_AFTER_SECONDS;
  alarm(patience);
  patience = HUNG_AFTER_SECONDS;
  fwrite(&request, sizeof request, 1, requests);
  fwrite(words, sizeof *words, count, requests);
  fflush(requests);
  if (fread(words, sizeof *words, count, answers) != count) {
    const int status = device_stop();
    fail(status ? status : 1, "the executor ended in %s, with status %d", kernel, status);
  }
  alarm(0);
}

void device_run_rows(uint64_t function, uint64_t *buffer, size_t rows, size_t stride) {
  buffer[HEADER_FUNCTION] = function;
  buffer[HEADER_ROWS] = rows;
  buffer[HEADER_STRIDE] = stride;
  device_run("values", false, buffer, HEADER_WORDS + rows * stride);
}

int device_stop(void) {
  int status = 0;
  fclose(requests);
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
