/* NVIDIA's driver, opened at run time, so that building needs no CUDA toolkit. */
#ifndef EXAMPLES_CUDA_DRIVER_H
#define EXAMPLES_CUDA_DRIVER_H

/* Calls a function of the driver, given its parameter types, and exits if it fails. */
#define CUDA(name, parameters, ...) \
  cuda_check(((int(*) parameters)cuda_function(#name))(__VA_ARGS__), #name)

typedef unsigned long long cuda_address;
typedef void (*cuda_any_function)(void);

cuda_any_function cuda_function(const char *name);
void cuda_check(int status, const char *name);

/* Queues a kernel of the module that launch_open loaded. */
void cuda_start(const char *kernel, unsigned blocks, unsigned threads, void **arguments);

#endif
