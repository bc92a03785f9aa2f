"""Which kernels run on which route. `ninja test` and the GPU bundle both follow this."""

import dataclasses
import os
import zlib
from functools import cache

from .routes import (
    BASIC,
    BESIDE_CUDA,
    BESIDE_NVCC,
    CASES,
    COMPAT,
    COMPAT_WARP,
    CUDA_ITSELF,
    GENERIC_C,
    GENERIC_CPP,
    MEMORY,
    ORDERING,
    OTHER_HOSTS,
    OWN_WARP,
    THREADS,
    TYPED,
    VARIANTS,
    WARPS,
    WINDOWS_DEVICES,
    checker,
)
from .tools import run

# `ninja test-full` and the GPU bundle put every function on each of its routes.
IN_FULL = os.environ.get("DEVMINT_TEST_IN_FULL") == "1"
SHARES = 4

FUNCTIONS = ("values", "atomics")
FOUNDING_CASES = (
    "atomic_max_on_a_double",
    "min_of_int_and_unsigned",
    "std_min_keeps_a_leading_nan",
    "ceil_on_half_and_half2",
    "long_has_its_real_width",
)
PEER_MISTAKES = (
    "result_types_are_not_hips",
    "sad_is_no_exclusive_or",
    "funnel_shifts_shift_once",
    "integer_functions_keep_their_width_and_sign",
    "rounding_modes_are_honoured",
    "floats_saturate_into_integers",
    "bfloat16_bit_casts_keep_the_bits",
    "comparisons_know_a_nan",
    "bfloat16_lanes_are_not_mixed_up",
)


def _in_shape(shape, *kernels):
    return tuple(f"{shape}:{kernel}" for kernel in kernels)


TASKS = {
    TYPED: FUNCTIONS,
    GENERIC_C: FUNCTIONS,
    GENERIC_CPP: FUNCTIONS,
    COMPAT: FUNCTIONS,
    OWN_WARP: ("values",),
    COMPAT_WARP: ("values",),
    CASES: _in_shape(
        "once", *FOUNDING_CASES, *PEER_MISTAKES, "reported_values", "classes_convert_and_assign"
    ),
    THREADS: _in_shape(
        "grid",
        "barriers_order_shared_and_global_memory",
        "barriers_count_votes",
        "fences_publish_writes",
        "vector_atomics_lose_no_update",
    ),
    MEMORY: _in_shape(
        "once",
        "hints_move_the_right_bytes",
        "hinted_loads_see_plain_stores",
        "addresses_know_their_space",
        "constants_know_their_space",
        "bytes_are_copied_and_set",
    ),
    BESIDE_CUDA: ("once:filled_functions_give_our_answers",),
    ORDERING: ("grid:last_thread_sees_every_write",),
}

_EVERYDAY = BASIC + OTHER_HOSTS


def _named(*names):
    every = _EVERYDAY + VARIANTS + WINDOWS_DEVICES + WARPS
    return [route for route in every if {route.name, route.id} & set(names)]


# The typed functions hold the code, and go everywhere. The other spellings only pass arguments on,
# so between them they share the routes out.
ROUTES = {
    TYPED: _EVERYDAY + VARIANTS,
    GENERIC_C: _named("O0", "gcc-O0", "ilp32-bitcode-O0", "llp64-gcc-O0"),
    GENERIC_CPP: _named("bitcode-O0", "amdgcn-llp64"),
    COMPAT: _named(
        "O2", "gcc-O0", "nvptx-bitcode-O2", "spirv64-bitcode-O0", "spirv64-llp64", "nvptx-llp64"
    ),
    OWN_WARP: _named("O2", "amdgcn-O0", "nvptx-O0", "nvptx-bitcode-O2", "nvcc", "64-lanes"),
    COMPAT_WARP: [
        *_named("gcc-O0", "8-lanes", "amdgcn-bitcode-O0", "amdgcn-llp64", "nvptx-O2"),
        CUDA_ITSELF,
    ],
    CASES: _EVERYDAY + WINDOWS_DEVICES,
    THREADS: _named("O2", "gcc-O0", "spirv64-O0", "amdgcn-bitcode-O0", "nvptx-bitcode-O0"),
    MEMORY: _named("O2", "gcc-O2", "spirv64-bitcode-O0", "nvptx-bitcode-O0"),
    BESIDE_CUDA: [BESIDE_NVCC],
    ORDERING: [route for route in BASIC if "-O2" in route.flags],
}

# These are held to the record of CUDA's results.
AS_CUDA = [route for route in BASIC if route.name == "O2" or route.id == "nvptx-bitcode-O2"]
# Every value of a 16-bit argument, and many more random ones, take too long for every route.
THOROUGH = [
    route
    for route in _EVERYDAY + VARIANTS
    if route.id in ("host-O2", "host-gcc-O2", "spirv64-O2", "amdgcn-O2") or route.target == "nvptx"
]


@cache
def signatures(work, module):
    """The module's list, as (kind, signature): the value functions, and then the atomics."""
    name = module.name.removesuffix("-cpp").removesuffix("-c")
    lines = (line.split(" ", 2) for line in run(checker(work), "list").splitlines())
    return [(kind, signature) for listed, kind, signature in lines if listed == name]


def narrowed(work, module, name, wanted):
    """The module with only the signatures that `wanted` admits."""
    digits = {"value": "", "atomic": ""}
    for kind, signature in signatures(work, module):
        digits[kind] += str(int(wanted(signature)))
    return dataclasses.replace(
        module,
        name=f"{module.name}-{name}",
        flags=(*module.flags, *(f'-DCHOSEN_{k.upper()}S="{d}"' for k, d in digits.items())),
        options=(f"--chosen={''.join(digits.values())}",),
    )


def is_in_share(signature, share):
    """By a hash, since a stride would fall in step with the forms of a function."""
    return share is None or zlib.crc32(signature.encode()) % SHARES == share


def share_of(route, module):
    """One route of each target has every typed function and every name of compat.h. The others,
    and the generic forms, take one function in SHARES, each route the next share."""
    is_whole = module in (TYPED, COMPAT) and route.name == "O2"
    is_whole |= module.together and (
        route.name == "O2" or (route.target == "amdgcn" and not module.cpp)
    )
    if IN_FULL or is_whole or module.source != TYPED.source or route is CUDA_ITSELF:
        return None
    # The routes that need a GPU come last, so that each share also runs without one.
    return sorted(ROUTES[module], key=lambda each: each.target == "nvptx").index(route) % SHARES


def shared_out(route, work, module):
    share = share_of(route, module)
    if share is None:
        return module
    return narrowed(work, module, f"share-{share}", lambda each: is_in_share(each, share))


def runs(modules=TASKS, target=None):
    return [(r, m) for m in modules for r in ROUTES[m] if target in (None, r.target)]


def tasks(route, module):
    listed = TASKS[module]
    if module is OWN_WARP and route.id in ("amdgcn-O0", "amdgcn-64-lanes"):
        # These shuffle by a loop, in which the host's threads meet 64 times.
        listed = ("--only=shuffle_xor_u32", *listed)
    if module is THREADS:
        listed += _in_shape("once" if route.lanes == 1 else "cube", "each_thread_has_its_own_place")
        listed += ("warp:reported_warp_values",) * (route.lanes == 32)
        # Neither amdgcn's clocks nor SPIR-V's exist on a CPU.
        listed += ("once:clocks_advance",) * (route.target in ("host", "nvptx"))
    return listed if route in THOROUGH else ("--quick", *listed)
