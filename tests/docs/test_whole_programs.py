"""The examples that are whole programs, by the commands of their README."""

import re

import pytest

from ..harness import examples, spirv
from ..harness.cache import built
from ..harness.programs import NO_DEVICE, Module
from ..harness.tools import INCLUDE, ROOT, attempt, clang, need, run
from ..programs.programs import ByTheManual

pytestmark = pytest.mark.xdist_group("whole-programs")
ROWS_SUM_TO_1 = r"digest \w+; each row sums to 1 within \d\.\de-05\n"


@pytest.mark.slow
@pytest.mark.parametrize("name", examples.PROGRAMS)
def test_three_ways_print_the_same(name, work):
    results = [attempt(examples.whole_programs(work) / f"{name}-{way}") for way in examples.WAYS]
    if all(result.returncode == NO_DEVICE for result in results):
        pytest.skip("no NVIDIA GPU")
    assert [result.returncode for result in results] == [0, 0, 0]
    assert len({result.stdout for result in results}) == 1
    assert results[0].stdout
    assert name != "histogram" or results[0].stdout == examples.histogram_output()


@pytest.mark.parametrize("name", examples.PROGRAMS)
def test_the_kernels_link_for_an_amd_gpu(name, work):
    symbols = run(need("nm"), examples.whole_programs(work) / f"{name}.hsaco")
    assert ".kd" in symbols
    assert " U " not in symbols


def test_the_kernels_give_cudas_answers_on_opencl(work, tmp_path):
    runtime = spirv.opencl_environment(work)
    printed = examples.run_section("The same kernels on OpenCL", tmp_path, env=runtime)
    assert re.fullmatch(re.escape(examples.histogram_output()) + ROWS_SUM_TO_1, printed)
    for name in examples.PROGRAMS:
        spirv.validate(tmp_path / f"out/{name}.spv")


@pytest.mark.slow
@pytest.mark.parametrize("arch", ["gfx90a", "gfx1100"])
@pytest.mark.parametrize("name", examples.PROGRAMS)
def test_the_kernels_give_cudas_answers_as_amdgcn_ir(name, arch, work):
    folder = ROOT / "examples" / name
    # The launching side has a host's copy of the histogram's kernel.
    host = [clang(), "-O1", INCLUDE, "-Dcount_values=on_the_host", "-c", folder / "on_device.cpp"]
    module = Module(name, folder / "main.cu", cpp=True)
    program = ByTheManual(arch, arch=arch).program(work, module, built(work, f"{name}.o", *host))
    wanted = ROWS_SUM_TO_1 if name == "softmax" else re.escape(examples.histogram_output())
    assert re.fullmatch(wanted, program.run())


def test_the_c_kernel_runs_on_opencl_and_builds_for_the_other_gpus(work, tmp_path):
    *commands, on_nvidia = examples.commands_of("One C kernel on four targets").splitlines()
    assert on_nvidia.startswith("out/lebesgue-cuda ")
    options = {"cwd": examples.scratch_checkout(tmp_path), "env": spirv.opencl_environment(work)}
    printed = run("sh", "-ec", "\n".join(commands), **options)
    assert printed.startswith("Lebesgue constant")
    assert printed in (ROOT / "README.md").read_text()


def test_the_kernels_pass_their_unit_tests_on_the_host(tmp_path):
    printed = examples.run_section("The same kernels, unit-tested on the host", tmp_path)
    assert printed == "histogram: right\nsoftmax: right\n"


def test_llvm_ir_calls_the_bitcode(tmp_path):
    printed = examples.run_section("From LLVM IR", tmp_path)
    assert printed == f"-3 {1 + 2**-23:.9g} {2**31 - 1}\n"
    assert printed in (ROOT / "examples/README.md").read_text()
