/* The layers of a neural network, in float and in the narrow types. */
#include "kernel.cuh"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

/* A thread for each query, with a running maximum. */
KERNEL(attention, 512, 128) (RESTRICTED) {
  constexpr int WIDTH = 32;
  __shared__ float keys[64][WIDTH];
  __shared__ float values[64][WIDTH];
  float query[WIDTH];
  float mixed[WIDTH] = {};
  for (int d = 0; d < WIDTH; d++) {
    query[d] = in[thread_in_grid() * WIDTH + d];
  }
  float most = -INFINITY;
  float total = 0;
  for (int first = 0; first < n; first += 64) {
    for (int i = threadIdx.x; i < 64 * WIDTH; i += blockDim.x) {
      keys[i / WIDTH][i % WIDTH] = in[first * WIDTH + i];
      values[i / WIDTH][i % WIDTH] = in[(n + first) * WIDTH + i];
    }
    __syncthreads();
    for (int key = 0; key < 64; key++) {
      float score = 0;
      for (int d = 0; d < WIDTH; d++) {
        score += query[d] * keys[key][d];
      }
      score /= sqrtf(WIDTH);
      const float next = fmaxf(most, score);
      const float fade = __expf(most - next);
      const float weight = __expf(score - next);
      total = total * fade + weight;
      for (int d = 0; d < WIDTH; d++) {
        mixed[d] = mixed[d] * fade + weight * values[key][d];
      }
      most = next;
    }
    __syncthreads();
  }
  for (int d = 0; d < WIDTH; d++) {
    out[thread_in_grid() * WIDTH + d] = mixed[d] / total;
  }
}

KERNEL(layer_norm, 16384, 128) (RESTRICTED) {
  const float *row = &in[blockIdx.x * n];
  float sum = 0;
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    sum += row[i];
  }
  const float mean = block_sum(sum) / n;
  float squares = 0;
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    squares += (row[i] - mean) * (row[i] - mean);
  }
  const float variance = block_sum(squares) / n;
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    out[blockIdx.x * n + i] = (row[i] - mean) * rsqrtf(variance + 1e-5F) * in[i];
  }
}

KERNEL(softmax, 4096, 128) (PLAIN) {
  const int first = thread_in_grid() / warpSize * n;
  const int lane = threadIdx.x % warpSize;
  float most = -INFINITY;
  for (int i = lane; i < n; i += warpSize) {
    most = fmaxf(most, in[first + i]);
  }
  most = warp_max(most);
  float total = 0;
  for (int i = lane; i < n; i += warpSize) {
    total += expf(in[first + i] - most);
  }
  total = warp_sum(total);
  for (int i = lane; i < n; i += warpSize) {
    out[first + i] = expf(in[first + i] - most) / total;
  }
}

KERNEL(gelu, 4096, 256) (PLAIN) {
  for (int i = thread_in_grid(); i < 16 * n * n; i += gridDim.x * blockDim.x) {
    const float x = 8 * in[i] - 4;
    out[i] = 0.5F * x * (1 + tanhf(sqrtf(2 / 3.14159265F) * (x + 0.044715F * x * x * x)));
  }
}

KERNEL(adam, 2048, 256) (RESTRICTED) {
  const float decay = 0.9F + 0.05F * in[0];
  for (int i = thread_in_grid(); i < 8 * n * n; i += gridDim.x * blockDim.x) {
    const float mean = in[i] / (1 - powf(decay, n / 64));
    const float square = in[8 * n * n + i] / (1 - powf(0.999F, n / 64));
    out[i] -= 0.01F * mean / (sqrtf(square) + 1e-3F);
  }
}

KERNEL(rotary_embedding, 4096, 256) (RESTRICTED) {
  const int pair = threadIdx.x % 64;
  for (int token = thread_in_grid() / 64; token < 128 * n; token += gridDim.x * blockDim.x / 64) {
    float sine;
    float cosine;
    sincosf(token % n * powf(10000, pair / -64.0F), &sine, &cosine);
    const int i = token * 128 + 2 * pair;
    out[i] = in[i] * cosine - in[i + 1] * sine;
    out[i + 1] = in[i] * sine + in[i + 1] * cosine;
  }
}

KERNEL(half2_recurrence, 4096, 256) (PLAIN) {
  const __half2 input = __floats2half2_rn(in[thread_in_grid()], in[thread_in_grid() + 1]);
  __half2 state = __float2half2_rn(0);
  for (int step = 0; step < n / 2; step++) {
    const __half2 gate = __hmul2(input, __float2half2_rn(0.5F));
    state = __hmax2(__hfma2(state, gate, input), __hsub2(gate, state));
  }
  out[thread_in_grid()] = __low2float(state) + __high2float(state);
}

KERNEL(bfloat16_filter, 4096, 256) (RESTRICTED) {
  __shared__ __nv_bfloat16 window[512];
  window[threadIdx.x] = in[thread_in_grid()];
  window[256 + threadIdx.x] = in[256 + thread_in_grid()];
  __syncthreads();
  const __nv_bfloat16 scale = in[0];
  float sum = 0;
  for (int tap = 0; tap < n / 4; tap++) {
    sum += __bfloat162float(__hmul(window[threadIdx.x + tap], __hadd(scale, scale)));
  }
  out[thread_in_grid()] = sum;
}

KERNEL(fp8_quantization_error, 4096, 256) (PLAIN) {
  const float2 x = make_float2(in[thread_in_grid()], in[thread_in_grid() + 1]);
  float error = 0;
  for (int scale = 1; scale <= n / 4; scale++) {
    const float2 scaled = make_float2(x.x * scale, x.y * scale);
    const float2 back = static_cast<float2>(__nv_fp8x2_e4m3(scaled));
    error += fabsf(back.x - scaled.x) + fabsf(back.y - scaled.y);
  }
  out[thread_in_grid()] = error;
}
