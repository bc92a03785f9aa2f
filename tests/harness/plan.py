"""Which kernels run on which route, math aside. `ninja test` and the GPU bundle both follow this."""

import zlib

from .lists import (
    COMPAT,
    COMPAT_WARP,
    GENERIC_C,
    GENERIC_CPP,
    IN_CUDA_SOURCE,
    OWN_WARP,
    OWN_WARP32,
    TYPED,
    Listed,
)
from .modules import BESIDE_CUDA, CASES, MEMORY, ORDERING, THREADS, kernels
from .routes import (
    BASIC,
    BESIDE_NVCC,
    CUDA_ITSELF,
    LAUNCHED,
    OTHER_HOSTS,
    VARIANTS,
    WARPS,
    WINDOWS_DEVICES,
)
from .tools import IN_FULL

SHARES = 4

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
    OWN_WARP32: [*_named("nvptx-O2", "spirv64-O2", "8-lanes", "amdgcn-bitcode-O0"), LAUNCHED[1]],
    IN_CUDA_SOURCE: _named("amdgcn-O2", "amdgcn-llp64"),
    CASES: _EVERYDAY + WINDOWS_DEVICES,
    THREADS: _named("O2", "gcc-O0", "spirv64-O0", "amdgcn-bitcode-O0", "nvptx-bitcode-O0"),
    MEMORY: _named("O2", "gcc-O2", "spirv64-bitcode-O0", "nvptx-bitcode-O0"),
    BESIDE_CUDA: [BESIDE_NVCC],
    ORDERING: [route for route in BASIC if "-O2" in route.flags],
}
# What threads do together also runs in the host's own blocks and warps, at both widths.
for _subject in (TYPED, OWN_WARP, COMPAT_WARP, THREADS, ORDERING):
    ROUTES[_subject] = ROUTES[_subject] + LAUNCHED

# These are held to the record of CUDA's results.
AS_CUDA = [route for route in BASIC if route.name == "O2" or route.id == "nvptx-bitcode-O2"]
# Every value of a 16-bit argument, and many more random ones, take too long for every route.
THOROUGH = [
    route
    for route in _EVERYDAY + VARIANTS
    if route.id in ("host-O2", "host-gcc-O2", "spirv64-O2", "amdgcn-O2") or route.target == "nvptx"
]


def _shares(listed):
    """The other lists also run whole on one route of each target."""
    return SHARES if listed in (GENERIC_C, GENERIC_CPP) else 2 * SHARES


def is_in_share(signature, share, shares=SHARES):
    """By a hash, since a stride would fall in step with the forms of a function."""
    return share is None or zlib.crc32(signature.encode()) % shares == share


def share_of(route, listed):
    """One route of each target has every typed function and every name of compat.h. The others,
    and the generic forms, take a share of the functions, each route the next."""
    is_whole = listed in (TYPED, COMPAT) and route.name == "O2"
    is_whole |= listed.together and (
        route.name == "O2" or (route.target == "amdgcn" and not listed.cpp)
    )
    is_whole |= listed.together and route in LAUNCHED
    if IN_FULL or is_whole or route is CUDA_ITSELF:
        return None
    # The routes that need a GPU come last, so that each share also runs without one.
    order = sorted(ROUTES[listed], key=lambda each: (each in LAUNCHED, each.target == "nvptx"))
    return order.index(route) % _shares(listed)


def functions(route, listed):
    share = share_of(route, listed)
    every = listed.functions(route)
    if listed is TYPED and route in LAUNCHED:
        every = listed.functions(route, ["atomic"])  # a launch changes no other family's code
    return [each for each in every if is_in_share(each.signature, share, _shares(listed))]


def module(route, work, subject):
    """What the route builds of a key of ROUTES."""
    if isinstance(subject, Listed):
        return subject.module(route, work, functions(route, subject))
    return subject


def runs(target=None):
    return [(r, each) for each, on in ROUTES.items() for r in on if target in (None, r.target)]


def tasks(route, subject):
    if not isinstance(subject, Listed):
        return kernels(route, subject)
    if subject is TYPED:
        return ("--contended", *["--thorough"] * (route in THOROUGH), "functions")
    if subject in (OWN_WARP32, IN_CUDA_SOURCE):
        return (f"--lanes={min(route.lanes, 32)}", "functions")
    if subject is OWN_WARP and route.id in ("amdgcn-O0", "amdgcn-64-lanes"):
        # These shuffle by a loop, in which the host's threads meet 64 times.
        return ("--only=shuffle_xor_u32", "functions")
    return ("functions",)
