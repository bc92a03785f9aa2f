/* Kernels of the kind that courses and benchmark suites have. */
#include "kernel.cuh"

KERNEL(transpose, 16384, 256) (PLAIN) {
  __shared__ float tile[32][33];
  const int side = 4 * n;
  const int left = blockIdx.x % (side / 32) * 32;
  const int top = blockIdx.x / (side / 32) * 32;
  const int x = threadIdx.x % 32;
  for (int y = threadIdx.x / 32; y < 32; y += 8) {
    tile[y][x] = in[(top + y) * side + left + x];
  }
  __syncthreads();
  for (int y = threadIdx.x / 32; y < 32; y += 8) {
    out[(left + y) * side + top + x] = tile[x][y];
  }
}

KERNEL(naive_product, 4096, 256) (PLAIN) {
  const int row = thread_in_grid() / n;
  const int column = thread_in_grid() % n;
  float sum = 0;
  for (int k = 0; k < n; k++) {
    sum += in[row * n + k] * in[(n + k) * n + column];
  }
  out[row * n + column] = sum;
}

KERNEL(sparse_rows, 4096, 256) (RESTRICTED) {
  const int first = thread_in_grid() * 8;
  const int last = first + 4 + static_cast<int>(in[thread_in_grid()] * 24);
  float sum = 0;
  for (int entry = first; entry < last; entry++) {
    sum += in[entry] * in[static_cast<int>(in[entry + n] * 64 * n)];
  }
  out[thread_in_grid()] = sum;
}

KERNEL(mandelbrot, 4096, 256) (PLAIN) {
  const double real = 3.0 * (thread_in_grid() % n) / n - 2;
  const double imaginary = 0.5 * in[thread_in_grid() / n];
  double x = 0;
  double y = 0;
  int step = 0;
  while (step < n / 8 && x * x + y * y < 4) {
    const double next = x * x - y * y + real;
    y = 2 * x * y + imaginary;
    x = next;
    step++;
  }
  out[thread_in_grid()] = step < n / 8;
}

KERNEL(nearest_centre, 2048, 256) (PLAIN) {
  const int features = n / 64;
  float least = INFINITY;
  for (int centre = 0; centre < n / 32; centre++) {
    float distance = 0;
    for (int f = 0; f < features; f++) {
      const float step = in[f * n * 512 + thread_in_grid()] - in[centre * features + f];
      distance += step * step;
    }
    least = fminf(least, distance);
  }
  out[thread_in_grid()] = sqrtf(least);
}

KERNEL(binary_search, 16384, 256) (RESTRICTED) {
  const float wanted = in[thread_in_grid()];
  size_t low = 0;
  size_t high = 64 * static_cast<size_t>(n);
  while (high - low > 1) {
    const size_t middle = (low + high) / 2;
    (in[middle] > wanted ? high : low) = middle;
  }
  out[thread_in_grid()] = static_cast<float>(low);
}

KERNEL(bilateral_filter, 4096, 256) (PLAIN) {
  const int x = thread_in_grid() % n;
  const int y = thread_in_grid() / n;
  const int radius = n / 256;
  float sum = 0;
  float weights = 0;
  for (int down = -radius; down <= radius; down++) {
    for (int across = -radius; across <= radius; across++) {
      const float value = in[min(max(y + down, 0), n - 1) * n + min(max(x + across, 0), n - 1)];
      const float step = value - in[y * n + x];
      const float weight = expf(-(down * down + across * across) / 18.0F - step * step / in[0]);
      sum += weight * value;
      weights += weight;
    }
  }
  out[y * n + x] = sum / weights;
}

KERNEL(lennard_jones, 1024, 128) (RESTRICTED) {
  const float4 *atoms = reinterpret_cast<const float4 *>(in);
  const float4 own = atoms[thread_in_grid()];
  float force = 0;
  for (int j = 1; j <= n / 4; j++) {
    const float4 other = atoms[thread_in_grid() + j];
    const float3 apart = make_float3(own.x - other.x, own.y - other.y, own.z - other.z);
    const float square = 0.5F + apart.x * apart.x + apart.y * apart.y + apart.z * apart.z;
    if (square < 1.5F) {
      const float sixth = 1 / (square * square * square);
      force += fabsf(apart.x) * sixth * (2 * sixth + 1) / square;
    }
  }
  out[thread_in_grid()] = force;
}

KERNEL(strided_sum, 1024, 256) (PLAIN) {
  __shared__ float sums[256];
  const size_t count = 16 * static_cast<size_t>(n) * n;
  float sum = 0;
  for (size_t i = thread_in_grid(); i < count; i += gridDim.x * blockDim.x) {
    sum += in[i];
  }
  sums[threadIdx.x] = sum;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
    if (threadIdx.x < half) {
      sums[threadIdx.x] += sums[threadIdx.x + half];
    }
    __syncthreads();
  }
  out[thread_in_grid()] = sums[0];
}

KERNEL(max_pooling, 8192, 256) (PLAIN) {
  const int side = n / 16;
  const int window = n / 340;
  const int x = thread_in_grid() % side;
  const int y = thread_in_grid() / side % side;
  const float *plane = &in[thread_in_grid() / side / side * 4 * side * side];
  float most = 0;
  for (int row = 2 * y; row < min(2 * y + window, 2 * side); row++) {
    for (int column = 2 * x; column < min(2 * x + window, 2 * side); column++) {
      most = fmaxf(most, plane[row * 2 * side + column]);
    }
  }
  out[thread_in_grid()] = most;
}

KERNEL(modular_power, 2048, 256) (PLAIN) {
  const unsigned long long modulus = 4294967291ULL - n;
  unsigned long long base = __float_as_uint(in[thread_in_grid()]);
  unsigned long long power = 1;
  for (unsigned exponent = n * n * 1000U + threadIdx.x; exponent != 0; exponent >>= 1) {
    if (exponent & 1) {
      power = power * base % modulus;
    }
    base = base * base % modulus;
  }
  out[thread_in_grid()] = static_cast<float>(power >> 8);
}

KERNEL(edit_distance, 1024, 128) (RESTRICTED) {
  constexpr int LETTERS = 24;
  const unsigned char *text = reinterpret_cast<const unsigned char *>(&in[thread_in_grid() * 32]);
  int costs[LETTERS + 1];
  for (int j = 0; j <= LETTERS; j++) {
    costs[j] = j;
  }
  for (int i = 1; i <= n / 16; i++) {
    int diagonal = costs[0];
    costs[0] = i;
    for (int j = 1; j <= LETTERS; j++) {
      const int swapped = diagonal + (text[j] != text[LETTERS + i]);
      diagonal = costs[j];
      costs[j] = min(swapped, min(costs[j], costs[j - 1]) + 1);
    }
  }
  out[thread_in_grid()] = static_cast<float>(costs[LETTERS]);
}
