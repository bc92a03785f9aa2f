"""triton_workloads.py LIBDEVICE...: Triton's kernels on each file, against those on NVIDIA's.

It runs on a machine with PyTorch and Triton, and fails if the results disagree.
"""

import sys
from statistics import geometric_mean

import torch
import triton
import triton.language as tl
from triton.language.extra import libdevice as math

ROW = tl.constexpr(1024)
# One size fits the second cache, and the other does not.
SIZES = (1 << 22, 1 << 26)
TOLERANCES = {torch.float32: 1e-5, torch.bfloat16: 1e-3, torch.float64: 1e-13}
WORKLOADS = []


def workload(function):
    """Of a row of normally distributed values, as torch.compile would fuse it."""
    WORKLOADS.append(triton.jit(function))


@workload
def softmax(x):
    weights = math.exp(x - tl.max(x))
    return weights / tl.sum(weights)


@workload
def log_softmax(x):
    x -= tl.max(x)
    return x - math.log(tl.sum(math.exp(x)))


@workload
def rms_norm(x):
    return x * math.rsqrt(tl.sum(x * x) / ROW + 1e-5)


@workload
def gelu(x):
    return 0.5 * x * (1 + math.erf(x * 0.70710678))


@workload
def gelu_by_tanh(x):
    return 0.5 * x * (1 + math.tanh(0.79788456 * (x + 0.044715 * x * x * x)))


@workload
def mish(x):
    return x * math.tanh(math.log1p(math.exp(x)))


@workload
def silu(x):
    return x / (1 + math.exp(-x))


@workload
def elu(x):
    return tl.where(x > 0, x, math.expm1(x))


@workload
def cross_entropy(x):
    p = 1 / (1 + math.exp(-x))
    return -0.3 * math.log(p + 1e-6) - 0.7 * math.log1p(1e-6 - p)


@workload
def rotary_embedding(x):
    angle = tl.arange(0, ROW) * x
    return x * math.cos(angle) + math.sin(angle)


@workload
def gamma_correction(x):
    return math.pow(tl.abs(x), 2.2 + 0.01 * x)


@workload
def normal_noise(x):
    u = 1 / (2 + x * x)
    return math.sqrt(-2 * math.log(u)) * math.cos(6.2831853 * x)


@workload
def option_price(x):
    spot, years = 2 + 0.2 * x, 1 + x * x
    spread = 0.3 * math.sqrt(years)
    d = (math.log(spot / 2) + 0.065 * years) / spread
    near, far = math.erfc(-0.70710678 * d), math.erfc(0.70710678 * (spread - d))
    return 0.5 * spot * near - math.exp(-0.02 * years) * far


@workload
def great_circle(x):
    across, along = math.sin(0.5 * x), math.sin(0.3 * x + 0.1)
    return math.asin(math.sqrt(0.4 * (across * across + math.cos(0.2 * x) * along * along)))


@workload
def polar_form(x):
    y = 1 - x * x
    return math.atan2(y, x) + math.hypot(x, y)


@workload
def beta_density(x):
    a = 0.5 + x * x
    return math.lgamma(a + 2.5) - math.lgamma(a) + a * math.log(0.3 + 0.01 * a)


@workload
def johnson_transform(x):
    return math.sinh(0.7 * math.asinh(x) + 0.2)


@workload
def probit(x):
    return math.erfinv(x / (1 + tl.abs(x)))


@triton.jit
def over_rows(source, result, function: tl.constexpr):
    at = tl.program_id(0) * ROW + tl.arange(0, ROW)
    x = tl.load(source + at)
    tl.store(result + at, function(x if x.dtype == tl.float64 else x.to(tl.float32)))


def timed(function, source, library):
    """The least milliseconds of a replayed graph, and the results."""
    result = torch.empty_like(source)
    options = {"extern_libs": {"libdevice": library}} if library else {}

    def launch():
        over_rows[(source.numel() // ROW.value,)](source, result, function, **options)

    launch()
    return triton.testing.do_bench_cudagraph(launch, rep=2, return_mode="min"), result.double()


def main(libraries):
    print(f"On {torch.cuda.get_device_name()}: float, bfloat16 and double, each small and large.")
    torch.manual_seed(1)
    sources = [torch.randn(n, device="cuda", dtype=kind) for kind in TOLERANCES for n in SIZES]
    for library in libraries:
        every = []
        for function in WORKLOADS:
            print(f"{function.__name__:20}", end="")
            for source in sources:
                (theirs, wanted), (ours, found) = (
                    timed(function, source, f) for f in ("", library)
                )
                if (
                    not (found - wanted).abs().sum()
                    <= TOLERANCES[source.dtype] * wanted.abs().sum()
                ):
                    sys.exit(f"{function.__name__} differs in {source.dtype}")
                every.append(ours / theirs)
                print(f"{every[-1]:6.2f}", end="")
            print(flush=True)
        print(f"{library}: geometric mean {geometric_mean(every):.3f}, worst {max(every):.2f}")


if __name__ == "__main__":
    main(sys.argv[1:])
