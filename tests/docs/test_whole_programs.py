"""The examples that are whole programs, by the commands of their README."""

import pytest

from ..harness import examples, spirv
from ..harness.programs import NO_DEVICE
from ..harness.tools import ROOT, attempt, need, run

pytestmark = pytest.mark.xdist_group("whole-programs")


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
def test_the_kernels_compile_for_other_gpus(name, work):
    folder = examples.whole_programs(work)
    spirv.validate(folder / f"{name}.spv")
    assert "OpEntryPoint Kernel" in run(need("spirv-dis"), folder / f"{name}.spv")
    symbols = run(need("nm"), folder / f"{name}.hsaco")
    assert ".kd" in symbols
    assert " U " not in symbols


def test_the_kernels_pass_their_unit_tests_on_the_host(tmp_path):
    printed = examples.run_section("The same kernels, unit-tested on the host", tmp_path)
    assert printed == "histogram: right\nsoftmax: right\n"


def test_llvm_ir_calls_the_bitcode(tmp_path):
    printed = examples.run_section("From LLVM IR", tmp_path)
    assert printed == f"-3 {1 + 2**-23:.9g} {2**31 - 1}\n"
    assert printed in (ROOT / "examples/README.md").read_text()
