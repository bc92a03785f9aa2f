"""What CUDA, HIP or chipStar offers compiles and links under compat.h, on every target."""

import re

import pytest

from ..harness import spirv
from ..harness.api import peer_rows
from ..harness.peer_calls import calls
from ..harness.targets import SINGLE_SOURCE, TARGETS, machine
from ..harness.tools import INCLUDE, attempt, clang, complaint, devmint, need, run
from ..harness.vendors import libdevice, ocml

ONLY_NVIDIA = {
    "__barrier_sync_count": "barriers for part of a block",
    "__isConstant": "keeps constants in an address space",
    "__isGridConstant": "keeps constants in an address space",
}
REFUSED = {
    "nvptx": {},
    "amdgcn": ONLY_NVIDIA,
    "host": ONLY_NVIDIA,
    "spirv64": ONLY_NVIDIA
    | {"__smid": "number the processors", "__trap": "can stop it", "__brkpt": "can stop it"},
}
LANGUAGE = {
    target: [*flags, "--offload-device-only", "-fgpu-rdc"]
    for target, flags in SINGLE_SOURCE.items()
}
LANGUAGE["host"] = ["-xc++"]


def compile_calls(target, rows, folder, *flags):
    # ptxas rejects CUDA's __ballot, and a warp of 64 needs HIP's wider result.
    def typed(row):
        wider = {"amdgcn": r"__(ballot|activemask|match_a).*", "spirv64": "__ballot"}
        return row["cuda"] == "1" and not re.fullmatch(wider.get(target, ""), row["name"])

    (folder / "calls.cpp").write_text(f"#include <devmint/compat.h>\n{calls(rows, typed)}")
    return attempt(clang(), INCLUDE, *LANGUAGE[target], "-Werror", *flags, folder / "calls.cpp")


def link_spirv(folder, ir):
    extension = ["-mllvm", "-spirv-ext=+SPV_KHR_shader_clock"]
    run(clang(), "--target=spirv64", *extension, "-c", ir, "-o", folder / "calls.spv")
    spirv.validate(folder / "calls.spv")
    text = run(need("spirv-dis"), folder / "calls.spv")
    return [line for line in text.splitlines() if " Import" in line and "BuiltIn" not in line]


def link_amdgcn(folder, ir):
    flags = machine("amdgcn")
    run(clang(), *flags, ir, "-o", folder / "calls.hsaco")
    return run(need("nm"), "-u", folder / "calls.hsaco").split()


def link_nvptx(folder, ir):
    flags = machine("nvptx", ptx=87)
    run(clang(), *flags, "-S", ir, "-o", folder / "calls.ptx")
    run(need("ptxas"), "-arch=sm_80", "-O0", "-c", folder / "calls.ptx", "-o", folder / "calls.o")
    return [line for line in (folder / "calls.ptx").read_text().splitlines() if ".extern" in line]


def link_host(folder, ir):
    run(clang(), "-shared", "-fPIC", "-Wl,-z,defs", ir, "-lm", "-o", folder / "calls.so")
    return []


LINK = {"spirv64": link_spirv, "amdgcn": link_amdgcn, "nvptx": link_nvptx, "host": link_host}


def test_the_exceptions_are_under_one_in_a_hundred():
    names = {name for refused in REFUSED.values() for name in refused} | {"__ballot"}
    assert len(peer_rows()) == 1821
    assert len([row for row in peer_rows() if row["name"] in names]) < 0.01 * 1545


def test_nothing_is_missing_from_the_table():
    result = devmint("table", "--missing", "--format", "csv")
    assert result.returncode == 0, result.stderr
    heading, *missing = result.stdout.splitlines()
    assert "name" in heading.split(",")
    assert missing == []


# The clocks go apart: beside them, spirv-val 2023.1 holds a kernel's loops to a shader's rules.
@pytest.mark.slow
@pytest.mark.parametrize("clocks", [False, True], ids=["others", "clocks"])
@pytest.mark.parametrize("target", TARGETS)
def test_every_other_signature_compiles_and_links(target, clocks, tmp_path):
    rows = [row for row in peer_rows() if row["name"] not in REFUSED[target]]
    rows = [row for row in rows if ("clock" in row["name"]) == clocks]
    ir = tmp_path / "calls.bc"
    libraries = {"nvptx": libdevice, "amdgcn": lambda: ocml("gfx90a"), "host": lambda: ["-fPIC"]}
    flags = libraries.get(target, list)()
    result = compile_calls(target, rows, tmp_path, *flags, "-emit-llvm", "-c", "-o", ir)
    assert result.returncode == 0, result.stderr[:6000]
    assert LINK[target](tmp_path, ir) == []


@pytest.mark.parametrize("target", [target for target in TARGETS if REFUSED[target]])
def test_an_exception_names_function_target_and_reason(target, tmp_path):
    rows = [row for row in peer_rows() if row["name"] in REFUSED[target]]
    errors = complaint(compile_calls(target, rows, tmp_path, "-fsyntax-only", "-ferror-limit=0"))
    for name, reason in REFUSED[target].items():
        said = [
            line for line in errors.splitlines() if f"{name} is unsupported on {target}:" in line
        ]
        assert said and reason in said[0], errors
