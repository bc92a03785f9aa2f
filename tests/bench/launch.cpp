/* Times launch.h beside an OpenCL runtime for the CPU, on the same kernels and the same memory. */
#define CL_TARGET_OPENCL_VERSION 120
#include <devmint/launch.h>

#include <CL/cl.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <string>
#include <vector>

enum { BLOCK = 256, TURNS = 25, ROUNDS = 64 };

/* Each kernel's text is compiled here as CUDA, and by the runtime as OpenCL C. */
#define KERNEL(name, ...) \
  static __global__ void name(float *out, const float *in, unsigned count) { \
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x; \
    [[maybe_unused]] const unsigned t = threadIdx.x; \
    __VA_ARGS__ \
  } \
  static const char name##_text[] = #__VA_ARGS__;

static const char as_opencl[] = R"(
#define __shared__ local
#define __syncthreads() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#pragma OPENCL FP_CONTRACT OFF
enum { BLOCK = 256, ROUNDS = 64 };
kernel void timed(global float *out, global const float *in, unsigned count) {
  const unsigned i = get_global_id(0), t = get_local_id(0);
)";

/* clang-format off */
KERNEL(saxpy, if (i < count) { out[i] = 3 * in[i] + 1; })
KERNEL(stencil, if (i > 0 && i + 1 < count) { out[i] = (in[i - 1] + in[i + 1]) / 4 + in[i] / 2; })
KERNEL(gather, if (i < count) { out[i] = in[i * 7919U % count]; })
KERNEL(polynomial,
  if (i < count) {
    float sum = 0;
    for (int power = 0; power < 16; power++) { sum = sum * in[i] + 0.5F; }
    out[i] = sum;
  })
KERNEL(escape_time,
  float z = 0;
  unsigned steps = 0;
  for (; steps < 64 && z < 2; steps++) { z = z * z + in[i % count]; }
  out[i] = (float)steps;)
KERNEL(barriers,
  __shared__ float cells[BLOCK];
  float value = in[i % count];
  for (int round = 0; round < ROUNDS / 2; round++) {
    cells[t] = value;
    __syncthreads();
    value += cells[(t + 1) % BLOCK];
    __syncthreads();
  }
  out[i] = value;)
KERNEL(one_barrier,
  __shared__ float cells[BLOCK];
  cells[t] = in[i % count];
  __syncthreads();
  out[i] = cells[BLOCK - 1 - t];)
/* clang-format on */

static void check(bool holds, const char *step) {
  if (!holds) {
    std::fprintf(stderr, "%s failed\n", step);
    std::exit(1);
  }
}

template <class Work> static double seconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct Peer {
  cl_device_id device = nullptr;
  cl_context context;
  cl_command_queue queue;

  Peer() {
    cl_platform_id platform = nullptr;
    clGetPlatformIDs(1, &platform, nullptr);
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr) == 0, "finding OpenCL");
    context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
    queue = clCreateCommandQueue(context, device, 0, nullptr);
  }

  cl_kernel build(const char *body) const {
    const char *parts[] = {as_opencl, body, "}"};
    cl_program program = clCreateProgramWithSource(context, 3, parts, nullptr, nullptr);
    check(clBuildProgram(program, 1, &device, "", nullptr, nullptr) == 0, "building");
    return clCreateKernel(program, "timed", nullptr);
  }
};

/* Gives the best time of `by_name`. */
template <class Launch>
static double compare(const Peer &peer, const char *name, const char *text, unsigned count,
    void (*pointer)(float *, const float *, unsigned), Launch by_name) {
  const size_t bytes = count * sizeof(float);
  cl_kernel kernel = peer.build(text);
  cl_mem buffers[2];
  std::vector<float> in(count);
  std::vector<float> ours(count);
  for (unsigned i = 0; i < count; i++) {
    in[i] = float(i * 40503U % 1024) / 1024;
  }
  for (unsigned i = 0; i < 2; i++) {
    float *start = i ? in.data() : ours.data();
    buffers[i] = clCreateBuffer(peer.context, CL_MEM_COPY_HOST_PTR, bytes, start, nullptr);
    clSetKernelArg(kernel, i, sizeof(cl_mem), static_cast<const void *>(&buffers[i]));
  }
  clSetKernelArg(kernel, 2, sizeof count, &count);
  const size_t sizes[] = {count, BLOCK};
  double best[3] = {1e9, 1e9, 1e9};
  for (int turn = 0; turn < TURNS; turn++) {
    best[0] = std::min(best[0], seconds([&] { by_name(ours.data(), in.data(), count); }));
    best[1] = std::min(best[1], seconds([&] {
      dvm_launch(pointer, count / BLOCK, BLOCK, 0, ours.data(), in.data(), count);
    }));
    best[2] = std::min(best[2], seconds([&] {
      clEnqueueNDRangeKernel(peer.queue, kernel, 1, nullptr, sizes, sizes + 1, 0, nullptr, nullptr);
      clFinish(peer.queue);
    }));
  }
  clEnqueueReadBuffer(peer.queue, buffers[0], CL_TRUE, 0, bytes, in.data(), 0, nullptr, nullptr);
  check(in == ours, "comparing the results");
  clReleaseMemObject(buffers[0]);
  clReleaseMemObject(buffers[1]);
  std::printf("%-12s %8.2f %8.2f %8.2f %6.2f %6.2f\n", name, best[0] * 1e3, best[1] * 1e3,
      best[2] * 1e3, best[0] / best[2], best[1] / best[2]);
  return best[0];
}

#define COMPARE(name, threads) \
  compare(peer, #name, name##_text, threads, name, [](float *out, const float *in, unsigned n) { \
    hipLaunchKernelGGL(name, n / BLOCK, BLOCK, 0, 0, out, in, n); \
  })

static __global__ void count_threads(unsigned long long *count) {
  const int arrived = __syncthreads_count(1);
  if (threadIdx.x == 0) {
    atomicAdd(count, arrived);
  }
}

static void show_memory() {
  for (const unsigned blocks : {40, 400, 4000, 40000}) {
    unsigned long long count = 0;
    dvm_launch(count_threads, blocks, 250, 0, &count);
    /* getrusage would count the memory of the process that started this one. */
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    check(bool(status >> kibibytes), "reading the peak");
    std::printf("%9llu threads at a barrier: the process has peaked at %.1f MiB\n", count,
        kibibytes / 1024);
  }
}

int main(int argc, char **argv) {
  if (argc > 1 && std::strcmp(argv[1], "memory") == 0) {
    show_memory();
    return 0;
  }
  const Peer peer;
  const unsigned many = 40000 * BLOCK;
  const unsigned fewer = 2000 * BLOCK;
  std::printf("%-12s %8s %8s %8s %13s\n", "ms", "by name", "pointer", "peer", "ratios");
  COMPARE(saxpy, many);
  COMPARE(stencil, many);
  COMPARE(gather, fewer);
  COMPARE(polynomial, many);
  COMPARE(escape_time, fewer);
  const double in_a_loop = fewer / 4.0 * +ROUNDS / COMPARE(barriers, fewer / 4);
  const double alone = fewer / COMPARE(one_barrier, fewer);
  const unsigned cores = dvm_simt_cores();
  std::printf("%.0f million barrier arrivals a second on each of %u cores, and %.0f million "
              "if each thread has only one (goal 40)\n",
      in_a_loop / cores / 1e6, cores, alone / cores / 1e6);
}
