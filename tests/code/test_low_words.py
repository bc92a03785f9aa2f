"""ptxas 13.0 converts a double that is stored as 32 bits, where it should take the low ones."""

import re

import pytest

from ..harness.targets import DEVICE_ONLY
from ..harness.tools import run
from ..harness.vendors import configured


@pytest.mark.parametrize(
    "statement",
    [
        "*word = __double2loint(*value * 3)",
        "*value = tiled_partition<64>(this_thread_block()).shfl(*value * 3, 1)",
    ],
)
def test_no_word_is_stored_from_the_register_of_a_double(statement):
    source = f"""#include <cooperative_groups.h>
    using namespace cooperative_groups;
    __global__ void k(int *word, double *value) {{ {statement}; }}"""
    command = [*configured("cuda-nvptx", "sm_90"), DEVICE_ONLY, "-O2", "-S", "-xcuda"]
    ptx = run(*command, "-", "-o", "-", input=source)
    [product] = re.findall(r"mul\S*\.f64\s+(%\w+),", ptx)
    stored = re.findall(r"st\.\w+\.b32\s+\[.*\], (%\w+);", ptx)
    assert stored
    assert product not in stored
