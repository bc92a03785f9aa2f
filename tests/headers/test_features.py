"""The table decides features from the spec's macros, and the headers from the compiler's."""

import re

import pytest

from ..harness.specs import built_in
from ..harness.targets import PLAIN
from ..harness.tools import INCLUDE, need, run

SPEC = built_in().spec
SOURCE = "#include <devmint/config.h>\n" + "".join(
    f"#if DVM_FEATURE_{name.upper()}\nholds {name}\n#endif\n" for name in SPEC.feature
)
ARCHS = [(target, None) for target in SPEC.target] + [(a.target, n) for n, a in SPEC.arch.items()]
MACHINES = [
    *(("clang-22", target, arch) for target, arch in ARCHS),
    *(("clang-19", target, arch) for target, arch in ARCHS if arch != "sm_120"),
    *(("gcc", target, arch) for target, arch in ARCHS if target == "host"),
    *(("nvcc", target, arch) for target, arch in ARCHS if target == "nvptx" and arch),
]


@pytest.mark.parametrize(("compiler", "target", "arch"), MACHINES)
def test_the_table_assumes_what_the_compiler_defines(compiler, target, arch, tmp_path):
    flags = [*PLAIN[target], *(SPEC.arch[arch].flags if arch else []), "-xc"]
    if compiler == "nvcc":
        flags = [f"-arch={arch}", "-x", "cu"]
    (tmp_path / "t.c").write_text(SOURCE)
    text = run(need(compiler), INCLUDE, *flags, "-E", tmp_path / "t.c")
    assumed = built_in().tags.machine(target, arch, compiler).tags & set(SPEC.feature)
    assert set(re.findall(r"holds (\w+)", text)) == assumed
