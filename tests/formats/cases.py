"""Kernels that write words, and the words that they must write."""

from dataclasses import dataclass
from functools import cache

import ml_dtypes
import numpy as np

from ..harness import routes, words
from ..harness.programs import Module
from ..harness.tools import OUT
from ..harness.vendors import cuda_folder
from . import references

BLOCKS = Module("blocks", "tests/formats/blocks.c")
IN_WARPS = Module("blocks", BLOCKS.source, together=True)
REDIRECTS = (f"-I{OUT}/include/devmint/redirect", "-DDEVMINT_OWN_VECTORS")
CUDA_NAMES = Module("cuda-names", "tests/formats/vendor_names.cpp", cpp=True, flags=REDIRECTS)
HIP_NAMES = Module("hip-names", CUDA_NAMES.source, cpp=True, flags=(*REDIRECTS, "-DTEST_HIP_NAMES"))
WORD = 2**64
DIGESTS = 9 * 8 + 3 * 6 + 5 * 2 + 2 + 6 * 20


@dataclass(frozen=True)
class Case:
    module: Module
    kernel: str
    threads: int
    wanted: list

    @property
    def lines(self):
        """As the printer has them: each word in two halves."""
        return [str(half) for word in self.wanted for half in divmod(word, 2**32)[::-1]]

    def printer(self, route, work):
        return words.printer(route, work, self.module, self.kernel, self.threads, len(self.lines))


def _noise(n):
    n = (n + 1) * 0x9E3779B97F4A7C15 % WORD
    return (n ^ n >> 29) * 0xBF58476D1CE4E5B9 % WORD


def _digest(first, parts):
    for part in parts:
        first = (first * 31 + int(part)) % WORD
    return first


def _values(block, count):
    bits = [_noise(32 * block + place) >> 32 for place in range(count)]
    fields = [min(255, max(0, block * 7 // 8 - (each >> 23 & 7))) for each in bits]
    made = [
        (each & 0x807C0001 | field << 23) * (block > 0)
        for each, field in zip(bits, fields, strict=True)
    ]
    return np.array(made, dtype=np.uint32).view(np.float32)


def _round_trip(name, scale_code, factor, scaled):
    codes = references.by_ml_dtypes(name, scaled, saturate=True).astype(int)
    back = references.values(name)[codes].astype(np.float32) * np.float32(factor)
    pairs = codes[0::2] | codes[1::2] << (4 if name == "e2m1" else 8)
    return [
        _digest(scale_code, pairs),
        _digest(0, np.where(np.isnan(back), 1, back.view(np.uint32))),
    ]


def _microscaled(name, values):
    """As section 6.3 of the OCP Microscaling Formats specification has it."""
    if not np.isfinite(values).all():
        return _round_trip(name, 255, np.nan, np.zeros(32))
    largest = np.abs(values).max().astype(float)
    exponent = int(np.floor(np.log2(largest))) if largest else -999
    shared = max(-127, exponent - (ml_dtypes.finfo(references.DTYPES[name]).maxexp - 1))
    return _round_trip(name, shared + 127, 2.0**shared, values.astype(float) / 2.0**shared)


def _of_16(values, tensor_scale):
    peak = np.abs(values).max() if np.isfinite(values).all() else np.float32(np.nan)
    code = int(
        references.by_ml_dtypes("e4m3", np.array([peak / 6 / tensor_scale]), saturate=True)[0]
    )
    factor = np.float32(references.values("e4m3")[code]) * tensor_scale
    return _round_trip("e2m1", code, factor, values / factor if factor > 0 else np.zeros(16))


@references.quietly
def _blocks():
    elements = ("e4m3", "e5m2", "e2m3", "e3m2", "e2m1")
    found = [_microscaled(name, _values(n, 32)) for name in elements for n in range(300)]
    found += [_of_16(_values(n, 16), np.float32(0.3)) for n in range(300)]
    return [word for pair in found for word in pair]


def _wide_integers():
    def half(n):
        return (_noise(n % 23) >> n % 7 * 9 << n % 11 * 3) % WORD if n % 5 else 0

    def signed(x):
        return x - (x >> 127 << 128)

    for n in range(200):
        a, b = half(n) << 64 | half(n // 3), half(n if n % 2 else n + 1) << 64 | half(n + 7)
        backwards = [int(f"{a:0128b}"[::-1], 2), int.from_bytes(a.to_bytes(16, "big"), "little")]
        for x in (min(a, b), max(a, b), min(a, b, key=signed), max(a, b, key=signed), *backwards):
            yield from divmod(x, WORD)
        yield a.bit_count() | (128 - a.bit_length()) << 8 | (a & -a).bit_length() << 16


def _shuffled(thread):
    start, lane = thread & ~7, thread & 7
    sources = (3, lane - 2 * (lane >= 2), lane + 2 * (lane < 6), lane ^ 5)
    widths = (8, 16, 32, 8, 8, 16, 64, 32, 64, 64, 64)
    return _digest(0, (_noise(start + source) % 2**width for width in widths for source in sources))


def _reduced(thread):
    """A float holds each of these sums exactly."""
    scattered = 0x8F0134A1 if 0x8F0134A1 >> thread % 32 & 1 else ~0x8F0134A1
    parts = []
    for mask in (-1, scattered):
        noise = [_noise(thread & 32 | lane) for lane in range(32) if mask >> lane & 1]
        codes = [each >> 56 & 0xF7 for each in noise]
        by_value = sorted(codes, key=lambda code: (references.values("e4m3")[code], -code))
        total = np.float16(sum(each >> 53 for each in noise) / 8)
        parts += [total.view(np.uint16), by_value[0], by_value[-1]]
    return _digest(0, parts)


def reductions():
    return Case(IN_WARPS, "reductions", 64, list(map(_reduced, range(64))))


def packed_atomics():
    lanes = [np.full(8, 8, np.float16), np.full(4, 16, ml_dtypes.bfloat16), np.full(8, 8, np.uint8)]
    wanted = np.concatenate([each.view(np.uint64) for each in lanes]).tolist()
    return Case(BLOCKS, "packed_atomics", 64, wanted)


@cache
def blocks():
    return Case(BLOCKS, "blocks", 1, _blocks())


def wide_integers():
    return Case(BLOCKS, "wide_integers", 1, list(_wide_integers()))


def shuffles():
    return Case(IN_WARPS, "shuffles", 64, list(map(_shuffled, range(64))))


def wide_atomics(threads):
    return Case(BLOCKS, "wide_atomics", threads, [1000 * threads] * 2 + [1, 1000 * threads, 0])


@cache
def cudas_digests(work):
    """From CUDA's own headers, on the host."""
    flags = ("-isystem", str(cuda_folder() / "include"), "-Wno-deprecated-declarations")
    module = Module("cudas-own", CUDA_NAMES.source, cpp=True, flags=flags)
    route = routes.Host("cuda", ("-O1",))
    halves = words.words_after(route, work, module, "vendor_names", 1, 2 * DIGESTS + 1)
    assert [n for n, half in enumerate(halves) if half == n] == [2 * DIGESTS], (
        "words left as they were"
    )
    return [low | high << 32 for low, high in zip(halves[0:-1:2], halves[1::2], strict=True)]


def vendor_names(module, work):
    return Case(module, "vendor_names", 1, cudas_digests(work))
