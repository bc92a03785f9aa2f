"""Beside chipStar's host API, a module asks only for what chipStar's passes and runtime give."""

import re

import pytest

from ..harness.tools import attempt, clang, complaint, run
from . import chipstar


def ir_of(source, *flags):
    return run(clang(), *flags, "-S", "-emit-llvm", "-", "-o", "-", input=source)


def test_abort_and_assert_stop_a_kernel_as_chipstars_do(tmp_path):
    ir = ir_of(chipstar.STOPPING, *chipstar.flags(tmp_path))
    assert len(re.findall(r"call .*@__chipspv_abort\(.*@__chipspv_abort_called", ir)) == 3
    assert len(re.findall(r"call .*@_cl_assert_fail_print\(", ir)) == 1
    host = ir_of(chipstar.STOPPING, *chipstar.flags(tmp_path, "--offload-host-only"), "-fgpu-rdc")
    assert "@__chipspv_abort_called = weak" in host


def test_an_extern_array_is_left_to_chipstar_and_a_clock_needs_no_extension(tmp_path):
    ir = ir_of(chipstar.TIMING, *chipstar.flags(tmp_path))
    assert re.search(r"@staged = external .*addrspace\(3\)", ir)
    assert "ReadClock" not in ir


def test_a_module_has_no_counter_unless_it_reads_a_clock(tmp_path):
    assert "clock" not in ir_of(chipstar.STOPPING, *chipstar.flags(tmp_path))


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("*p = (int *)malloc(4)", "malloc_is_unsupported"),
        ("*p = new int", "new_is_unsupported"),
        ("**p = __hip_ds_bpermute(0, 1)", "is unsupported on spirv64"),
    ],
)
def test_the_front_end_refuses_what_the_translator_would_let_through(call, said, tmp_path):
    source = f"""#include <hip/hip_runtime.h>
        inline __device__ void *unused() {{ return malloc(1); }}
        __global__ void k(int **p) {{ {call}; }}"""
    command = [clang(), *chipstar.flags(tmp_path), "-fsyntax-only", "-"]
    refusal = complaint(attempt(*command, input=source))
    assert (refusal.count("error:"), said in refusal, "<stdin>:3:" in refusal) == (1, True, True)
