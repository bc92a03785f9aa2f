"""Compiles one bitcode file from its recipe."""

import json
from pathlib import Path

from gen.write.output import write_if_changed
from gen.write.toolchain import compile_bitcode

from .probe import probed
from .step import OUT, run


def bitcode(recipe: str, output: str) -> None:
    flags = json.loads(Path(recipe).read_text())["flags"]
    write_if_changed(Path(output), compile_bitcode(probed(), flags, OUT))


if __name__ == "__main__":
    run(bitcode)
