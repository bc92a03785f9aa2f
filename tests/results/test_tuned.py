"""The tuned math of NVIDIA's and AMD's GPUs. test_accuracy.py samples it too."""

import pytest

from ..families.math import programs
from ..families.math.arguments import USUAL
from ..harness import math_plan, routes
from ..harness.checker import expect_right
from ..harness.math_plan import Run, Suite
from ..harness.modules import EXACT_CASES, KERNELS

ROUTES = [routes.AMDGCN_O2, routes.AMDGCN_O0, routes.NVPTX_O2, routes.NVCC]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.id)
def test_what_programs_count_on_is_exact(route, work):
    expect_right(route, work, EXACT_CASES, *KERNELS[EXACT_CASES])


@pytest.mark.slow
@pytest.mark.parametrize(
    "usual", [f for f in USUAL if "n," not in f.parameters and not f.around], ids=lambda f: f.name
)
def test_hard_doubles_on_models_of_amds_instructions(usual, work):
    every = Suite(
        "doubles",
        lambda row: (
            row["api"] == "c" and row["type"] == "f64" and row["family"] in ("math", "exact_math")
        ),
    )
    options = [
        f"--only=dvm_{usual.name}_f64",
        f"--hard={usual.x.replace(' ', ',')}",
        "--samples=20000",
    ]
    assert len(math_plan.results(Run(routes.AMDGCN_O2, every).checking(work, *options).run())) == 1


@pytest.mark.slow
@pytest.mark.parametrize("errors", programs.ERRORS, ids=str)
def test_every_float_on_a_gpu(errors, work):
    assert "BEYOND" not in programs.sweep(work, errors).run()
