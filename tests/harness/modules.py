"""The modules that are written by hand, and the kernels in them that check themselves."""

import re

from .programs import Module
from .tools import ROOT

VALUES = "tests/kernels/values.tsv"
CASES = Module("cases", "tests/kernels/cases.cpp", cpp=True, values=VALUES)
THREADS = Module("threads", "tests/kernels/threads.cpp", cpp=True, together=True, values=VALUES)
BESIDE_CUDA = Module("beside-cuda", "tests/kernels/beside_cuda.cpp", cpp=True)
MEMORY = Module("memory", "tests/families/memory/memory.cpp", cpp=True)
ORDERING = Module("ordering", "tests/families/atomic/ordering.c")
MATH_CASES = Module(
    "math-cases", "tests/families/math/cases.cpp", cpp=True, values="tests/families/math/values.tsv"
)

EXACT_CASES = Module("exact-cases", "tests/families/math/exact_cases.cpp", cpp=True)

# These have a main of their own, in main.c beside them.
LEBESGUE = Module("lebesgue", "examples/lebesgue/kernel.c")
CHAOS = Module("chaos", "examples/chaos/kernel.c")
LITMUS = Module("litmus", "tests/litmus/kernels.c")


def main_of(module):
    return (ROOT / module.source).with_name("main.c")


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


KERNELS = {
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
    EXACT_CASES: ("once:exact_cases",),
    MATH_CASES: _in_shape(
        "once", *re.findall(r"KERNEL void (\w+)", (ROOT / MATH_CASES.source).read_text())
    ),
}


def kernels(route, module):
    """The checker's tasks, for those of the module's kernels that can run on the route."""
    found = KERNELS[module]
    if module is THREADS:
        found += _in_shape("once" if route.lanes == 1 else "cube", "each_thread_has_its_own_place")
        found += ("warp:reported_warp_values",) * (route.lanes == 32)
        # Neither amdgcn's clocks nor SPIR-V's exist on a CPU.
        found += ("once:clocks_advance",) * (route.target in ("host", "nvptx"))
    return found
