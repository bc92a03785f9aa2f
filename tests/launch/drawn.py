"""Draws correct kernels, and gives each one's source and what a block that runs in step computes.

A statement is its lines and a function that runs it for a set of threads. Branches part the lanes
in fours, so a shuffle inside one reads only lanes that are there.
"""

import random
from dataclasses import dataclass, field, replace

THREADS, WORD = 128, 2**32

PRELUDE = """#include <devmint/launch.h>
typedef unsigned long long lanes;
#define t threadIdx.x
#define OWN (1ULL << t % warpSize)
static lanes pick(unsigned key, unsigned round) {
  const unsigned fours = key * (2 * (round + 5 * (t / warpSize)) + 1) >> 8;
  lanes picked = 0;
  for (int i = 0; i < warpSize / 4; i++) picked |= (fours >> i & 1) * 15ULL << 4 * i;
  return picked;
}
static void show(void (*kernel)(unsigned *, unsigned *)) {
  unsigned out[128] = {0}, total = 0;
  dvm_launch(kernel, 1, 128, 0, out, &total);
  for (unsigned word : out) printf("%u ", word);
  printf("%u\\n", total);
}
"""


@dataclass
class Block:
    lanes: int
    values: list = field(default_factory=lambda: list(range(THREADS)))
    cells: list = field(default_factory=lambda: [0] * THREADS)
    total: int = 0

    def picked(self, threads, key, turn):
        def is_picked(warp, lane):
            return key * (2 * (turn + 5 * warp) + 1) % WORD >> 8 >> lane // 4 & 1

        return {t for t in threads if is_picked(*divmod(t, self.lanes))}

    def mix(self, threads, news):
        for t, new in {t: news(t) for t in threads}.items():
            self.values[t] = (self.values[t] * 31 + new) % WORD

    def company(self, threads, t):
        return [other for other in threads if other // self.lanes == t // self.lanes]


@dataclass(frozen=True)
class Place:
    """Where a statement stands."""

    depth: int = 0
    is_uniform: bool = True
    in_helper: bool = False
    in_loop: bool = False
    # Nothing shows in which round of a loop a lane is, if it can pass one without a warp call.
    skips_rounds: bool = False

    @property
    def mask(self):
        return f"m{self.depth}"

    def inside(self, **changes):
        return replace(self, depth=self.depth + 1, **changes)


class Kernel:
    def __init__(self, seed):
        self.name = f"kernel_{seed}"
        self.random = random.Random(seed)
        self.helpers = []
        self.has_returns = self.random.random() < 0.3
        self.lines, self.run = self.sequence(Place(), 6)

    def source(self):
        return "\n".join([
            *self.helpers,
            f"__global__ void {self.name}(unsigned *out, unsigned *total) {{",
            "__shared__ unsigned cells[128];",
            "unsigned &v = out[t] = t;",
            "const unsigned round = cells[t] = 0;",
            "lanes m0 = DVM_FULL_MASK;",
            *self.lines,
            "}",
        ])  # fmt: skip

    def answer(self, lanes):
        block = Block(lanes)
        self.run(block, set(range(THREADS)), 0)
        return " ".join(map(str, [*block.values, block.total % WORD]))

    def key(self):
        return self.random.getrandbits(32)

    def sequence(self, place, most, first=()):
        kinds = [self.atomics, self.shuffle, self.vote]
        kinds += [self.branch, self.branch, self.loop, self.call] * (place.depth < 3)
        kinds += [self.exchange] * place.is_uniform
        kinds += [self.leave] * (self.has_returns and not place.in_helper)
        count = self.random.randint((most + 1) // 2, most)
        parts = [*first, *(self.random.choice(kinds)(place) for _ in range(count))]

        def run(block, threads, turn):
            for _, each in parts:
                threads = each(block, threads, turn)
            return threads

        return [line for lines, _ in parts for line in lines], run

    def atomics(self, _):
        key, many = self.key(), self.random.choice([2, 40, 700])

        def run(block, threads, turn):
            busy = block.picked(threads, key, turn)
            block.total += sum(block.values[t] * (many if t in busy else 1) for t in threads)
            return threads

        count = f"pick({key}U, round) & OWN ? {many} : 1"
        return [f"for (int i = {count}; i > 0; i--) atomicAdd(total, v);"], run

    def warp_call(self, name, arguments, place):
        if place.skips_rounds or self.random.random() < 0.3:
            return f"__{name}_sync({place.mask}, {arguments})"
        return f"__{name}({arguments})"

    def shuffle(self, place):
        step = self.random.randint(1, 31 if place.is_uniform and not self.has_returns else 3)

        def run(block, threads, _):
            block.mix(threads, lambda t: block.values[t ^ step])
            return threads

        return [f"v = v * 31 + {self.warp_call('shfl_xor', f'v, {step}', place)};"], run

    def vote(self, place):
        def run(block, threads, _):
            odd = [t for t in threads if block.values[t] >> 5 & 1]
            block.mix(threads, lambda t: len(block.company(odd, t)))
            return threads

        return [f"v = v * 31 + __popcll({self.warp_call('ballot', 'v >> 5 & 1', place)});"], run

    def exchange(self, _):
        step = self.random.randrange(THREADS)

        def run(block, threads, _):
            for t in threads:
                block.cells[t] = block.values[t]
            block.mix(threads, lambda t: block.cells[(t + step) % THREADS])
            return threads

        read = f"v = v * 31 + cells[(t + {step}) % 128];"
        return ["cells[t] = v;", "__syncthreads();", read, "__syncthreads();"], run

    def leave(self, _):
        keys = self.key(), self.key()

        def run(block, threads, turn):
            return threads - block.picked(block.picked(threads, keys[0], turn), keys[1], turn)

        return [f"if (pick({keys[0]}U, round) & pick({keys[1]}U, round) & OWN) return;"], run

    def branch(self, place):
        key = self.key()
        inner = place.inside(is_uniform=False)
        then, run_then = self.sequence(inner, 2)
        otherwise, run_otherwise = self.sequence(inner, self.random.choice([0, 0, 2]))

        def run(block, threads, turn):
            taken = block.picked(threads, key, turn)
            return run_then(block, taken, turn) | run_otherwise(block, threads - taken, turn)

        picked = f"pick({key}U, round)"
        return [
            f"if ({picked} & OWN) {{",
            f"lanes {inner.mask} = {place.mask} & {picked};",
            *then,
            "} else {",
            f"lanes {inner.mask} = {place.mask} & ~{picked};",
            *otherwise,
            "}",
        ], run

    def loop(self, place):
        """Lanes may leave a ragged one early."""
        key, rounds = self.key(), self.random.randint(2, 4)
        is_ragged = self.random.random() < 0.4
        inner = place.inside(is_uniform=place.is_uniform and not is_ragged, in_loop=True)
        first = [self.random.choice([self.shuffle, self.vote])(inner)] * self.random.randint(0, 1)
        body, run_body = self.sequence(
            replace(inner, skips_rounds=inner.skips_rounds or not first), 3, first
        )

        def run(block, threads, _):
            done = set()
            for turn in range(rounds):
                threads = run_body(block, threads, turn)
                staying = block.picked(threads, key, turn) if is_ragged else threads
                done |= threads - staying
                threads = staying
            return threads | done

        return [
            f"for (lanes round = 0, {inner.mask} = {place.mask}; round < {rounds}; round++) {{",
            *body,
            *[f"if (!(({inner.mask} &= pick({key}U, round)) & OWN)) break;"] * is_ragged,
            "}",
        ], run

    def call(self, place):
        inner = place.inside(in_helper=True)
        body, run = self.sequence(inner, 3)
        name = f"{self.name}_helper_{len(self.helpers)}"
        inlining = self.random.choice(["inline", "__attribute__((noinline))"])
        parameters = (
            f"unsigned &v, unsigned *cells, unsigned *total, unsigned round, lanes {inner.mask}"
        )
        self.helpers += [f"static {inlining} __device__ void {name}({parameters}) {{", *body, "}"]
        return [f"{name}(v, cells, total, round, {place.mask});"], run


def program_of(kernels):
    """Its argument is the number of the kernel to run."""
    names = ", ".join(kernel.name for kernel in kernels)
    return "\n".join([
        PRELUDE,
        *(kernel.source() for kernel in kernels),
        f"void (*const kernels[])(unsigned *, unsigned *) = {{{names}}};",
        "int main(int, char **argv) { show(kernels[atoi(argv[1])]); }\n",
    ])  # fmt: skip
