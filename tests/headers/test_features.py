"""The table decides features from the spec's macros, and the headers from the compiler's."""

import re

import pytest

from gen.pipeline import build
from tools import architectures

from ..harness.specs import built_in, write_spec
from ..harness.targets import PLAIN
from ..harness.tools import INCLUDE, need, run

SPEC = built_in().spec
SOURCE = "#include <devmint/config.h>\n" + "".join(
    f"#if DVM_FEATURE_{name.upper()}\nholds {name}\n#endif\n" for name in SPEC.feature
)
ARCHS = [(target, None) for target in SPEC.target] + [(a.target, n) for n, a in SPEC.arch.items()]
# For sm_89, it has no builtin by which to tell that PTX has 8-bit floats.
NEWER_THAN_CLANG_19 = r"gfx950|sm_(88|89|1\d\d\w?)"
MACHINES = [
    *(("clang-22", target, arch) for target, arch in ARCHS),
    *(
        ("clang-19", target, arch)
        for target, arch in ARCHS
        if not re.fullmatch(NEWER_THAN_CLANG_19, arch or "")
    ),
    *(("gcc", target, arch) for target, arch in ARCHS if target == "host"),
    *(("nvcc", target, arch) for target, arch in ARCHS if target == "nvptx" and arch),
]


@pytest.mark.parametrize(("compiler", "target", "arch"), MACHINES)
def test_the_table_assumes_what_the_compiler_defines(compiler, target, arch, tmp_path):
    flags = [*PLAIN[target], *(SPEC.arch[arch].flags if arch else []), "-xc"]
    if compiler == "nvcc":
        flags = ["-gencode", f"arch=compute_{arch[3:]},code={arch}", "-x", "cu"]
    (tmp_path / "t.c").write_text(SOURCE)
    text = run(need(compiler), INCLUDE, *flags, "-E", tmp_path / "t.c")
    assumed = built_in().tags.machine(target, arch, compiler).tags & set(SPEC.feature)
    assert set(re.findall(r"holds (\w+)", text)) == assumed


def test_the_listed_macros_are_clangs():
    assert architectures.FILE.read_text() == architectures.text(), "run tools.architectures"


def test_an_overlays_architecture_gets_its_macros_from_clang(tmp_path):
    text = '[arch.mine]\ntarget = "nvptx"\nflags = ["-march=sm_89", "--cuda-feature=+ptx87"]'
    tags = build([write_spec(tmp_path, text)]).tags.machine("nvptx", "mine").tags
    assert {"sm_80", "ptx_fp8_cvt"} <= tags
    assert "sm_90" not in tags
