/* Stencils, particles, random walks and hashes. */
#include "kernel.cuh"

KERNEL(heat_stencil, 4096, 256) (RESTRICTED) {
  const int plane = n * n;
  const int cell = thread_in_grid();
  if (cell < n || cell >= plane - n) {
    return;
  }
  for (int i = plane + cell; i < 15 * plane; i += plane) {
    const float around = in[i - 1] + in[i + 1] + in[i - n] + in[i + n];
    out[i] = 0.4F * in[i] + 0.1F * (around + in[i - plane] + in[i + plane]);
  }
}

KERNEL(convolution_7x7, 16384, 256) (PLAIN) {
  __shared__ float weights[7][7];
  if (threadIdx.x < 49) {
    weights[threadIdx.x / 7][threadIdx.x % 7] = in[threadIdx.x];
  }
  __syncthreads();
  const int row = thread_in_grid() / n;
  const int column = thread_in_grid() % n;
  float sum = 0;
  for (int y = 0; y < 7; y++) {
    for (int x = 0; x < 7; x++) {
      sum += weights[y][x] * in[max(row + y - 3, 0) * n + min(max(column + x - 3, 0), n - 1)];
    }
  }
  out[thread_in_grid()] = sum;
}

/* The array stays in memory, since its last index is known only as the kernel runs. */
KERNEL(running_means, 2048, 256) (PLAIN) {
  __shared__ float ring[256];
  float means[32] = {};
  for (int step = 0; step < n / 4; step++) {
    ring[threadIdx.x] = in[step * 256 + threadIdx.x];
    __syncthreads();
    for (int i = 0; i < 32; i++) {
      means[i] += (ring[threadIdx.x ^ 1] - means[i]) * (1.0F / (i + 1));
    }
    __syncthreads();
  }
  out[thread_in_grid()] = means[n / 64];
}

KERNEL(n_body, 512, 256) (RESTRICTED) {
  __shared__ float4 near[256];
  const float4 *bodies = reinterpret_cast<const float4 *>(in);
  const float4 own = bodies[thread_in_grid()];
  float3 pull = make_float3(0, 0, 0);
  for (int first = 0; first < 4 * n; first += blockDim.x) {
    near[threadIdx.x] = bodies[first + threadIdx.x];
    __syncthreads();
    for (unsigned i = 0; i < blockDim.x; i++) {
      const float3 way = make_float3(near[i].x - own.x, near[i].y - own.y, near[i].z - own.z);
      const float closeness = rsqrtf(way.x * way.x + way.y * way.y + way.z * way.z + 0.01F);
      const float strength = near[i].w * closeness * closeness * closeness;
      pull.x += way.x * strength;
      pull.y += way.y * strength;
      pull.z += way.z * strength;
    }
    __syncthreads();
  }
  out[thread_in_grid()] = pull.x + 2 * pull.y + 3 * pull.z;
}

KERNEL(relaxation, 2048, 256) (PLAIN) {
  const double width = 2.0 + in[thread_in_grid()];
  double x = 1;
  for (int step = 0; step < n; step++) {
    x = x * (1 / sqrt(width)) + 1;
  }
  out[thread_in_grid()] = static_cast<float>(x);
}

__device__ inline float uniform(unsigned &state) {
  state = state * 747796405U + 2891336453U;
  return (__uint2float_rz(state >> 8) + 0.5F) / 16777216;
}

KERNEL(option_paths, 2048, 256) (PLAIN) {
  unsigned state = __brev(thread_in_grid());
  const float volatility = 0.1F + 0.2F * in[thread_in_grid()];
  const float interval = 8.0F / n;
  float price = 100;
  for (int step = 0; step < n / 8; step++) {
    const float radius = sqrtf(-2 * logf(uniform(state)));
    const float normal = radius * cospif(2 * uniform(state));
    const float drift = (0.03F - 0.5F * volatility * volatility) * interval;
    price *= expf(drift + volatility * sqrtf(interval) * normal);
  }
  out[thread_in_grid()] = fmaxf(price - 100, 0) * expf(-0.03F);
}

KERNEL(option_formula, 4096, 256) (RESTRICTED) {
  const double price = 50 + 100.0 * in[thread_in_grid()];
  const double years = 0.5 + in[thread_in_grid() + 1];
  double sum = 0;
  for (int strike = 80; strike < 80 + n / 64; strike++) {
    const double above = (log(price / strike) + 0.05 * years) / (0.2 * sqrt(years));
    const double below = above - 0.2 * sqrt(years);
    sum +=
        price * erfc(-above / sqrt(2.0)) - strike * exp(-0.03 * years) * erfc(-below / sqrt(2.0));
  }
  out[thread_in_grid()] = static_cast<float>(sum);
}

KERNEL(rotating_hash, 4096, 256) (PLAIN) {
  unsigned words[16];
  for (int i = 0; i < 16; i++) {
    words[i] = __byte_perm(__float_as_uint(in[thread_in_grid() + i]), 0, 0x0123);
  }
  for (int block = 0; block < n / 128; block++) {
    for (int round = 0; round < 64; round++) {
      const unsigned early = words[(round + 1) % 16];
      const unsigned late = words[(round + 14) % 16];
      words[round % 16] += (__funnelshift_r(early, early, 5) ^ early >> 3) +
          (__funnelshift_l(late, late, 11) ^ __umulhi(late, 0x9e3779b9));
    }
  }
  out[thread_in_grid()] = static_cast<float>(words[15] >> 8);
}

KERNEL(hamming_search, 2048, 256) (RESTRICTED) {
  const unsigned long long *codes = reinterpret_cast<const unsigned long long *>(in);
  const unsigned long long own = codes[n + thread_in_grid()];
  int nearest = 64 * n;
  for (int i = 0; i < n; i++) {
    nearest = min(nearest, __popcll(own ^ codes[i]) * n + i);
  }
  out[thread_in_grid()] = static_cast<float>(nearest);
}
