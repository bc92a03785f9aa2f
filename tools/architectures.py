"""Writes spec/core/architectures.toml, with the macros that clang defines for each chip."""

import json

from gen.base import paths
from gen.base.problems import Problems, UserError
from gen.read import read
from gen.write import macros_of

from .step import run

FILE = paths.SPEC / "core/architectures.toml"
_AMD = "700 803 908 90a 942 950 1010 1030 1031 1032 1100 1101 1102 1103 1150 1151 1200 1201"
# Those that both ptxas 13 and clang 22 take, by the PTX version that the table assumes for each.
_NVIDIA = {
    70: "75",
    71: "80 86",
    74: "87",
    81: "89 90 90a",
    87: "100 100a 120 120a",
    88: "103 103a 121 121a",
    90: "88 110 110a",
}
_HEADING = """\
# The architectures that the table reports on. Headers serve unlisted ones just as well.
# `python3 -m tools.architectures` writes this file, so that the table builds without clang.
format = 1

[arch]
"""


def _listed() -> dict[str, tuple[str, list[str]]]:
    """The target and the flags of each."""
    listed = {f"gfx{chip}": ("amdgcn", [f"-mcpu=gfx{chip}"]) for chip in _AMD.split()}
    versions = {chip: version for version, chips in _NVIDIA.items() for chip in chips.split()}
    for chip in sorted(versions, key=lambda chip: (int(chip.rstrip("af")), chip)):
        listed[f"sm_{chip}"] = (
            "nvptx",
            [f"-march=sm_{chip}", f"--cuda-feature=+ptx{versions[chip]}"],
        )
    return listed | {
        "x86-64-v3": ("host", ["-march=x86-64-v3"]),
        "float-atomics": ("spirv64", ["-DDEVMINT_SPIRV_FLOAT_ATOMICS"]),
        "no-fp16": ("spirv64", ["-DDEVMINT_SPIRV_NO_FP16"]),
    }


def text() -> str:
    spec, lines = read([], Problems()).entries, []
    for name, (target, flags) in _listed().items():
        if (macros := macros_of(spec, target, flags)) is None:
            raise UserError(f"{name}: this needs a clang that knows {' '.join(flags)}")
        values = ", ".join(f"{macro} = {value}" for macro, value in macros.items())
        keys = f'target = "{target}", flags = {json.dumps(flags)}, macros = {{ {values} }}'
        lines.append(f"{name} = {{ {keys} }}\n")
    return _HEADING + "".join(lines)


def architectures() -> None:
    FILE.write_text(text(), encoding="utf-8")


if __name__ == "__main__":
    run(architectures)
