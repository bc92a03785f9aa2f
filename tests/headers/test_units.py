"""Each header of a target includes all that it calls, whichever switches are set, and no more."""

import re

import pytest

from ..harness.specs import TWICE, write_spec
from ..harness.targets import DEVICE_ONLY, TARGETS, machine
from ..harness.tools import INCLUDE, OUT, attempt, clang, devmint, output, run
from ..harness.vendors import clang_cuda_command, cuda_folder

HEADERS = OUT / "include/devmint"
DEFINITION = re.compile(r"^(?:DVM_FUNCTION|DVM_INLINE|DVM_OUT_OF_LINE) [^(]*?(dvm_\w+)\(", re.M)
INCLUDED = re.compile(r'^#include "(.*)"', re.M)


@pytest.mark.parametrize("target", TARGETS)
def test_every_call_is_to_a_header_that_is_included(target):
    """By the text, so that it holds for every branch of every #if."""
    headers = (HEADERS / target).rglob("*.h")
    texts = {path: re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S) for path in headers}
    home = {name: path for path, text in texts.items() for name in DEFINITION.findall(text)}
    assert len(home) > 2000

    def included(path):
        return {(path.parent / name).resolve() for name in INCLUDED.findall(texts[path])}

    for path, text in texts.items():
        seen = {path, *included(path)}
        if (prelude := path.with_name("prelude.h")) in seen:
            seen |= included(prelude)
        called = {home[name] for name in re.findall(r"\bdvm_\w+", text) if name in home}
        assert called <= seen, path


@pytest.mark.parametrize("switch", ["DEVMINT_FAST_MATH", "DEVMINT_PORTABLE_MATH"])
@pytest.mark.parametrize("target", TARGETS)
def test_a_switch_brings_in_what_it_calls(target, switch):
    command = [clang(), INCLUDE, *machine(target), f"-D{switch}", "-Werror", "-fsyntax-only"]
    run(*command, "-xc", "-", input="#include <devmint/math.h>")


@pytest.mark.parametrize(
    ("family", "called", "uncalled"),
    [
        ("atomic", "dvm_max_f16", "dvm_fma_f16"),
        ("math", "dvm_f16_to_f32", "dvm_portable_asin_f32"),
    ],
)
def test_a_family_leaves_out_what_it_does_not_call(family, called, uncalled):
    source = f"#include <devmint/{family}.h>"
    text = run(clang(), INCLUDE, *machine("nvptx"), "-E", "-xc", "-", input=source)
    assert f"{called}(" in text
    assert f"{uncalled}(" not in text


def test_an_overlays_files_still_see_what_came_before_them(tmp_path):
    """Its macro hides a call of another family's op, and its compat file names a class."""
    family = '[family.mine]\nprelude = [{ file = "own.h" }]\ncompat = ["a.h", "b.h"]\n'
    body = "/* Twice. */\nT FN(T x) {\n  return dvm_max_T(x, x) * (T)TWO;\n}\n"
    spec = write_spec(tmp_path, family + TWICE, twice=body)
    (tmp_path / "own.h").write_text("#define TWO dvm_safe_max_i32_u32(-1, 2)\n")
    (tmp_path / "a.h").write_text("inline float wide(__half h) { return dvm_twice_f32(h); }\n")
    (tmp_path / "b.h").write_text("inline int ten() { return (int)wide(4) + (int)TWO; }\n")
    output(devmint("generate", "--spec", spec, "--target", "host", "--out", tmp_path / "out"))
    for header in ("compat.h", "compat/with-f16.h"):
        source = f"#include <devmint/{header}>\nint main() {{ return ten(); }}"
        run(clang(), f"-I{tmp_path}/out/include", "-xc++", "-", "-o", tmp_path / "t", input=source)
        assert attempt(tmp_path / "t").returncode == 10


def test_cudas_names_follow_an_override(tmp_path):
    overrides = """
    [[override]]
    name = "{F}_i32"
    each = { F = ["atomic_add_block", "load_cg"] }
    lower = [
      { only = { F = "load_cg" }, when = ["host"], body = "load.c" },
      { only = { F = "atomic_add_block" }, when = ["host"], body = "add.c" },
    ]
    """
    bodies = {
        "load": "/* Wrong. */\ndvm_i32 FN(const DVM_GENERIC dvm_i32 *address) { return *address + 10; }",
        "add": "/* Wrong. */\ndvm_i32 FN(DVM_GENERIC dvm_i32 *address, dvm_i32 value) { return *address + value; }",
    }
    spec = write_spec(tmp_path, overrides, **bodies)
    output(devmint("generate", "--spec", spec, "--target", "host", "--out", tmp_path / "out"))
    source = """#include <devmint/compat.h>
    int main() { int cell = 1; return __ldcg(&cell) + atomicAdd_block(&cell, 100); }"""
    for folder, status in [(OUT, 2), (tmp_path / "out", 112)]:
        run(clang(), f"-I{folder}/include", "-xc++", "-", "-o", tmp_path / "t", input=source)
        assert attempt(tmp_path / "t").returncode == status


@pytest.mark.parametrize(
    ("flags", "header", "called", "uncalled"),
    [
        (
            [f"--config={OUT}/share/devmint/compat.cfg"],
            "cuda_runtime.h",
            ["load_cg_f32", "atomic_add_block_i32"],
            ["atomic_add_explicit_u8", "ceil_f16"],
        ),
        (
            [INCLUDE],
            "devmint/fill.h",
            ["atomic_add_block_u8", "portable_norm_f32"],
            ["portable_jn_f32", "sin_f32", "load_cg_u32"],
        ),
    ],
    ids=["configured", "fill"],
)
def test_cudas_names_bring_only_the_ops_that_they_call(flags, header, called, uncalled):
    command = [*clang_cuda_command(), DEVICE_ONLY, "-isystem", cuda_folder() / "include", *flags]
    text = run(*command, "-E", "-", input=f"#include <{header}>")
    assert [name for name in called + uncalled if f" dvm_{name}(" in text] == called
