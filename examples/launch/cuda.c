/* Runs PTX kernels on the first NVIDIA GPU. */
#include "cuda_driver.h"
#include "launch.h"
#include "support.h"

#include <dlfcn.h>
#include <string.h>

static void *driver;
static void *loaded;

cuda_any_function cuda_function(const char *name) {
  const void *symbol = dlsym(driver, name);
  if (!symbol) {
    fail(1, "the NVIDIA driver lacks %s", name);
  }
  cuda_any_function function = NULL;
  memcpy((void *)&function, (const void *)&symbol, sizeof symbol);
  return function;
}

void cuda_check(int status, const char *name) {
  if (status != 0) {
    const char *text = "unknown error";
    ((int (*)(int, const char **))cuda_function("cuGetErrorString"))(status, &text);
    fail(1, "%s: %s", name, text);
  }
}

void launch_open(const char *module) {
  driver = dlopen("libcuda.so.1", RTLD_NOW);
  if (!driver || ((int (*)(unsigned))cuda_function("cuInit"))(0) != 0) {
    fail(LAUNCH_NO_DEVICE, "no NVIDIA GPU");
  }
  int device = 0;
  void *context = NULL;
  CUDA(cuDeviceGet, (int *, int), &device, 0);
  CUDA(cuDevicePrimaryCtxRetain, (void **, int), &context, device);
  CUDA(cuCtxSetCurrent, (void *), context);
  size_t size = 0;
  char *text = read_file(module, &size);
  /* The linker compiles each function apart. Loading the text whole can take ten times as long. */
  enum { INPUT_IS_PTX = 1 };
  void *link = NULL;
  void *binary = NULL;
  CUDA(cuLinkCreate_v2, (unsigned, void *, void *, void **), 0, NULL, NULL, &link);
  CUDA(cuLinkAddData_v2, (void *, int, void *, size_t, const char *, unsigned, void *, void *),
      link, INPUT_IS_PTX, text, size + 1, module, 0, NULL, NULL);
  CUDA(cuLinkComplete, (void *, void **, size_t *), link, &binary, &size);
  CUDA(cuModuleLoadData, (void **, const void *), &loaded, binary);
  CUDA(cuLinkDestroy, (void *), link);
  free(text);
}

static void start(const char *kernel, struct launch_shape shape, void **arguments) {
  void *entry = NULL;
  CUDA(cuModuleGetFunction, (void **, void *, const char *), &entry, loaded, kernel);
  CUDA(cuLaunchKernel,
      (void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void *,
          void **, void **),
      entry, shape.blocks[0], shape.blocks[1], shape.blocks[2], shape.threads[0], shape.threads[1],
      shape.threads[2], 0, NULL, arguments, NULL);
}

void cuda_start(const char *kernel, unsigned blocks, unsigned threads, void **arguments) {
  start(kernel, (struct launch_shape){{blocks, 1, 1}, {threads, 1, 1}}, arguments);
}

void launch_with(const char *kernel, struct launch_shape shape,
    const struct launch_argument *arguments, unsigned count) {
  cuda_address values[LAUNCH_MOST_ARGUMENTS] = {0};
  void *passed[LAUNCH_MOST_ARGUMENTS];
  for (unsigned i = 0; i < count; i++) {
    const struct launch_argument *each = &arguments[i];
    passed[i] = each->buffer ? (void *)&values[i] : (void *)&each->number;
    if (each->buffer) {
      CUDA(cuMemAlloc_v2, (cuda_address *, size_t), &values[i], each->bytes);
      CUDA(cuMemcpyHtoD_v2, (cuda_address, const void *, size_t), values[i], each->buffer,
          each->bytes);
    }
  }
  start(kernel, shape, passed);
  for (unsigned i = 0; i < count; i++) {
    const struct launch_argument *each = &arguments[i];
    if (each->buffer) {
      CUDA(cuMemcpyDtoH_v2, (void *, cuda_address, size_t), each->buffer, values[i], each->bytes);
      CUDA(cuMemFree_v2, (cuda_address), values[i]);
    }
  }
}
