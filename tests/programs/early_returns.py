"""Random kernels whose threads return before barriers, and a model of their 64 threads.

Word t starts as t. The words from 64 on are only read, so that no compiler knows the conditions.
"""

from random import Random

THREADS, WORDS, MASK = 64, 80, 2**32 - 1


def statements(random: Random, depth=0):
    kinds = ["return", "exchange", "count", "shuffle", "spin", *["if", "for", "for"] * (depth < 3)]
    chosen = random.choices(kinds, k=random.randint(2, 3) + 2 * (depth == 0))
    return [
        (kind, random.randint(1, 7), statements(random, depth + 1) if kind in ("if", "for") else [])
        for kind in chosen
    ]


def source(body, depth=0):
    """Pairs of neighbours return together, so a lane's partner is always there."""
    i, inner = f"i{depth}", f"i{depth + 1}"
    return "".join(
        {
            "return": f"if ((t / 2 + {i} * {n}) % 11 == 0) {{ p[t] = v; return; }}",
            "exchange": f"s[t] = v; __syncthreads(); v += s[(t + {n}) % 64]; __syncthreads();",
            "count": f"v += __syncthreads_count(v >> {n} & 1);",
            "shuffle": f"v = 3 * v + __shfl_xor_sync(3U << (t & 30), v + {n}, 1);",
            "spin": f"for (unsigned left = v % 4; left; left--) v = v * {n} + p[64];",
            "if": f"if ((p[64 + {n}] + {i}) % 2) {{ unsigned {inner} = {i}; {{}} }}",
            "for": f"for (unsigned {inner} = 0; {inner} < p[64 + {n}] % 4; {inner}++) {{ {{}} }}",
        }[kind].replace("{}", source(within, depth + 1))
        for kind, n, within in body
    )


def kernel(name, body):
    start = "__shared__ unsigned s[64]; unsigned t = threadIdx.x, v = p[t], i0 = 0; s[t] = 0;"
    return (
        f'extern "C" __global__ void {name}(unsigned *p) {{ {start} {source(body)} p[t] = v; }}\n'
    )


def modelled(body):
    words, shared, live = [*range(WORDS)], [0] * THREADS, {t: t for t in range(THREADS)}

    def next_value(kind, n, t):
        v = live[t]
        if kind == "spin":
            for _ in range(v % 4):
                v = v * n + words[64]
            return v
        return {
            "exchange": v + shared[(t + n) % THREADS],
            "count": v + sum(each >> n & 1 for each in live.values()),
            "shuffle": 3 * v + live[t ^ 1] + n,
        }[kind]

    def step(body, i):
        for kind, n, within in body:
            if kind == "return":
                for t in [t for t in live if (t // 2 + i * n) % 11 == 0]:
                    words[t] = live.pop(t)
            elif within:
                rounds = range(words[64 + n] % 4) if kind == "for" else [i] * ((64 + n + i) % 2)
                for inner in rounds:
                    step(within, inner)
            else:
                for t in live if kind == "exchange" else ():
                    shared[t] = live[t]
                live.update({t: next_value(kind, n, t) & MASK for t in live})

    step(body, 0)
    return [live.get(t, word) for t, word in enumerate(words)]
