"""Uses the installation that the environment names, in seconds and without a GPU."""

import os
import subprocess
import tempfile
from pathlib import Path

from gen.base.problems import UserError
from gen.write.toolchain import find_clang

from .layout import read_layout, staged
from .step import run

_PROGRAM = Path(__file__).with_suffix(".c")
# clang 19 has no backend for SPIR-V.
_CHIPS = {"nvptx": ["-march=sm_80"], "amdgcn": ["-mcpu=gfx90a"], "spirv64": ["-emit-llvm"]}


def _call(*command: str | Path) -> None:
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        raise UserError(f"{' '.join(map(str, command))} gave {done.returncode}\n{done.stderr}")


def check_install() -> None:
    layout, clang, cross = read_layout(os.environ), find_clang(), os.environ.get("HOST_TRIPLE")
    flags = {
        target: [f"--config={staged(layout.data)}/devmint/c-{target}.cfg", *chip, "-S"]
        for target, chip in _CHIPS.items()
    }
    flags["host"] = [f"-I{staged(layout.include)}", *[f"--target={cross}", "-S"] * bool(cross)]
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "built")
        for target, own in flags.items():
            bitcode = staged(layout.bitcode) / f"llvm-{clang.major}/devmint-{target}.bc"
            linked = ["-DDEVMINT_BITCODE", "-Xclang", "-mlink-builtin-bitcode", "-Xclang"]
            for route in ([], [*linked, str(bitcode)]):
                _call(clang.path, *own, *route, "-O2", _PROGRAM, "-o", built)
                if "-S" not in own:
                    _call(built)
    print(f"The headers and the bitcode compile for {', '.join(flags)}")


if __name__ == "__main__":
    run(check_install)
