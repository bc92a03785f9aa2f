"""Records which clang the build uses, so that another one rebuilds the bitcode."""

import dataclasses
import json

from gen.write.output import write_if_changed
from gen.write.toolchain import Clang, find_clang

from .step import CLANG, run


def probe() -> None:
    write_if_changed(CLANG, json.dumps(dataclasses.asdict(find_clang())).encode())


def probed() -> Clang:
    return Clang(**json.loads(CLANG.read_text()))


if __name__ == "__main__":
    run(probe)
