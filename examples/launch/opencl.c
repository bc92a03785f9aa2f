/* Runs SPIR-V kernels on the first OpenCL device that takes them. */
#define CL_TARGET_OPENCL_VERSION 300
#include "launch.h"
#include "support.h"

#include <CL/cl.h>
#include <string.h>

static cl_context context;
static cl_command_queue queue;
static cl_program program;

static void check(cl_int status, const char *step) {
  if (status != CL_SUCCESS) {
    fail(1, "OpenCL error %d while %s", status, step);
  }
}

static cl_device_id find_device(void) {
  enum { MOST = 16 };
  cl_platform_id platforms[MOST];
  cl_uint count = 0;
  clGetPlatformIDs(MOST, platforms, &count);
  for (cl_uint i = 0; i < count && i < MOST; i++) {
    cl_device_id device = NULL;
    char languages[1024] = "";
    if (clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL) == CL_SUCCESS &&
        clGetDeviceInfo(device, CL_DEVICE_IL_VERSION, sizeof languages, languages, NULL) ==
            CL_SUCCESS &&
        strstr(languages, "SPIR-V")) {
      return device;
    }
  }
  fail(LAUNCH_NO_DEVICE, "no OpenCL device that takes SPIR-V");
}

void launch_open(const char *module) {
  cl_device_id device = find_device();
  cl_int status = CL_SUCCESS;
  context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "making a context");
  queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
  check(status, "making a queue");
  size_t size = 0;
  char *bytes = read_file(module, &size);
  program = clCreateProgramWithIL(context, bytes, size, &status);
  free(bytes);
  check(status, "reading the module");
  /* Without the standard named, Intel's runtime lacks the atomics on generic pointers. */
  const char *options =
      getenv("LAUNCH_UNOPTIMIZED") ? "-cl-std=CL3.0 -cl-opt-disable" : "-cl-std=CL3.0";
  if (clBuildProgram(program, 1, &device, options, NULL, NULL) != CL_SUCCESS) {
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = allocate(size + 1, 1);
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    fail(1, "cannot build %s:\n%s", module, log);
  }
}

void launch_with(const char *kernel, struct launch_shape shape,
    const struct launch_argument *arguments, unsigned count) {
  cl_int status = CL_SUCCESS;
  cl_kernel entry = clCreateKernel(program, kernel, &status);
  check(status, "finding the kernel");
  cl_mem memories[LAUNCH_MOST_ARGUMENTS] = {NULL};
  for (unsigned i = 0; i < count; i++) {
    const struct launch_argument *each = &arguments[i];
    if (each->buffer) {
      memories[i] =
          clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, each->bytes, each->buffer, &status);
      check(status, "copying in");
      check(
          clSetKernelArg(entry, i, sizeof(cl_mem), (const void *)&memories[i]), "passing a buffer");
    } else {
      check(clSetKernelArg(entry, i, sizeof each->number, &each->number), "passing a number");
    }
  }
  size_t local[3];
  size_t global[3];
  for (int axis = 0; axis < 3; axis++) {
    local[axis] = shape.threads[axis];
    global[axis] = local[axis] * shape.blocks[axis];
  }
  check(clEnqueueNDRangeKernel(queue, entry, 3, NULL, global, local, 0, NULL, NULL), "launching");
  for (unsigned i = 0; i < count; i++) {
    if (memories[i]) {
      check(clEnqueueReadBuffer(queue, memories[i], CL_TRUE, 0, arguments[i].bytes,
                arguments[i].buffer, 0, NULL, NULL),
          "copying out");
      clReleaseMemObject(memories[i]);
    }
  }
  clReleaseKernel(entry);
}
