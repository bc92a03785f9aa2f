"""Which kernels run on which route. `ninja test` and the GPU bundle both follow this."""

from .routes import (
    BASIC,
    CASES,
    COMPAT,
    GENERIC_C,
    GENERIC_CPP,
    ORDERING,
    OTHER_HOSTS,
    TYPED,
    VARIANTS,
    WINDOWS_DEVICES,
)

FUNCTIONS = ("values", "atomics")
FOUNDING_CASES = (
    "atomic_max_on_a_double",
    "min_of_int_and_unsigned",
    "std_min_keeps_a_leading_nan",
    "ceil_on_half_and_half2",
    "long_has_its_real_width",
)
TASKS = {
    TYPED: FUNCTIONS,
    GENERIC_C: FUNCTIONS,
    GENERIC_CPP: FUNCTIONS,
    COMPAT: FUNCTIONS,
    CASES: tuple(
        f"once:{kernel}"
        for kernel in (*FOUNDING_CASES, "reported_values", "classes_convert_and_assign")
    ),
    ORDERING: ("grid:last_thread_sees_every_write",),
}

_EVERYDAY = BASIC + OTHER_HOSTS


def _named(*names):
    return [route for route in _EVERYDAY + WINDOWS_DEVICES if {route.name, route.id} & set(names)]


# The typed functions hold the code, and go everywhere. The other spellings only pass arguments on,
# so between them they share the routes out.
ROUTES = {
    TYPED: _EVERYDAY + VARIANTS,
    GENERIC_C: _named("O0", "gcc-O0", "ilp32-bitcode-O0", "llp64-gcc-O0"),
    GENERIC_CPP: _named("bitcode-O0", "amdgcn-llp64"),
    COMPAT: _named(
        "O2", "gcc-O0", "nvptx-bitcode-O2", "spirv64-bitcode-O0", "spirv64-llp64", "nvptx-llp64"
    ),
    CASES: _EVERYDAY + WINDOWS_DEVICES,
    ORDERING: [route for route in BASIC if "-O2" in route.flags],
}


def runs(modules=TASKS, target=None):
    return [(r, m) for m in modules for r in ROUTES[m] if target in (None, r.target)]


# Every value of a 16-bit argument, and many more random ones, take too long for every route.
THOROUGH = [
    route
    for route in _EVERYDAY + VARIANTS
    if route.id in ("host-O2", "host-gcc-O2", "spirv64-O2", "amdgcn-O2") or route.target == "nvptx"
]
# These are held to the record of CUDA's results.
AS_CUDA = [route for route in BASIC if route.name == "O2" or route.id == "nvptx-bitcode-O2"]


def tasks(route, module):
    return TASKS[module] if route in THOROUGH else ("--quick", *TASKS[module])
