"""Drawn kernels give what a block that runs in step gives, or else say that they cannot."""

import pytest

from .builds import ROUTES, program, with_settings
from .drawn import Kernel, program_of

UNKNOWN_ORDER = "the order of calls without a mask cannot be known"
QUICK = [("gcc-O0-32", range(20)), ("clang-O0-64", range(20, 40))]
SLOW = [
    (f"{compiler}-{lanes}", range(first, first + 40))
    for first, compiler in ((100, "gcc"), (200, "clang"))
    for lanes in (32, 64)
]


@pytest.mark.parametrize(
    ("name", "seeds"), QUICK + [pytest.param(*each, marks=pytest.mark.slow) for each in SLOW]
)
def test_a_drawn_kernel_is_never_wrong(name, seeds, work, tmp_path):
    route, kernels = ROUTES[name], [Kernel(seed) for seed in seeds]
    source = tmp_path / f"drawn_{seeds[0]}.cpp"
    source.write_text(program_of(kernels))
    built = program(route, work, source, "-w")
    reported = set()
    for number, kernel in enumerate(kernels):
        for settings in ({}, {"seed": number + 1}):
            result = with_settings(built, **settings).attempt(number, timeout=60)
            if result.returncode and UNKNOWN_ORDER in result.stderr:
                reported.add(kernel.name)
            else:
                assert result.stdout == kernel.answer(route.lanes) + "\n", (kernel.name, settings)
    assert len(reported) <= len(kernels) // 20, reported
