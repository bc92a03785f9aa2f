"""The committed sizes of the benchmark kernels' inner loops, in PTX.

`python -m tests.code.inner_loops` makes them anew.
"""

import re
from pathlib import Path

from ..bench.whole_kernels import ARCH, SOURCE
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import run
from ..harness.vendors import configured

FILE = Path(__file__).with_name("inner_loops.tsv")
_BLOCK = re.compile(
    r"^(?:(?:\$L__|\.L)(BB\w+):|(?://|;) %bb\.\d+:)((?:.*\n)(?:\s+(?://|;) .*Loop.*\n)*)",
    re.MULTILINE,
)


def in_inner_loops(kernel):
    _, *parts = _BLOCK.split(kernel)
    blocks = [*zip(parts[::3], parts[1::3], parts[2::3], strict=True)]
    headers = {label for label, remark, _ in blocks if "Inner Loop Header" in remark}
    return "".join(
        code
        for label, remark, code in blocks
        if headers & {label, *re.findall(r"Header=(\w+)", remark)}
    )


def measured():
    """For each kernel, the instructions in its inner loops, and those on local memory or calls."""
    command = [*configured("cuda-nvptx", ARCH), DEVICE_ONLY, "-O3", "-S", "-xcuda", "-", "-o", "-"]
    kernels = re.findall(r"(?ms)\.entry (\w+)\((.*?)^}", run(*command, input=SOURCE))
    loops = {name: in_inner_loops(text) for name, text in kernels}
    return {
        name: (code.count(";"), len(re.findall(r"\b(?:ld|st)\.local|\bcall\b", code)))
        for name, code in loops.items()
    }


def recorded():
    _, *rows = (line.split("\t") for line in FILE.read_text().splitlines())
    return {name: (int(count), int(dear)) for name, count, dear in rows}


if __name__ == "__main__":
    lines = [f"{name}\t{count}\t{dear}\n" for name, (count, dear) in measured().items()]
    FILE.write_text("kernel\tinstructions\tlocal accesses and calls\n" + "".join(lines))
