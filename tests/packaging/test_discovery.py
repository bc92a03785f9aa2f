"""CMake and pkg-config find an installation that has been moved."""

import json
import shutil

import pytest

from ..harness.tools import complaint
from .consumers import (
    EXPECTED,
    bitcode_dir,
    build_with_cmake,
    output_with_pkg_config,
    pkg_config,
)
from .support import NEW, VERSION, attempt, run, shares_builds

pytestmark = shares_builds


def find_package(folder, prefix, arguments, *options):
    """Configures a project that has no compiler, and prints the major that it was given."""
    (folder / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.19)\nproject(probe NONE)\n"
        + f"find_package(devmint {arguments})\n" * 2
        + 'message("major=${devmint_LLVM_MAJOR} include=${devmint_INCLUDE_DIR}")\n'
    )
    settings = [f"-DCMAKE_PREFIX_PATH={prefix}", *options]
    return attempt("cmake", "-GNinja", "-S", folder, "-B", folder / "build", *settings)


def test_cmake_consumer_with_clang(new_prefix, tmp_path):
    found = build_with_cmake(tmp_path, new_prefix, f"clang-{NEW}")
    assert found["ran"] == ["with_bitcode", "with_headers"]
    assert found["data"] == f"{new_prefix}/share/devmint"
    commands = [
        each["command"] for each in json.loads((tmp_path / "compile_commands.json").read_text())
    ]
    assert all("-fconvergent-functions" in command for command in commands)
    assert sum("-mlink-builtin-bitcode" in c and "-DDEVMINT_BITCODE" in c for c in commands) == 1


def test_cmake_consumer_with_gcc(new_prefix, tmp_path):
    found = build_with_cmake(tmp_path, new_prefix, "gcc")
    assert found["ran"] == ["with_bitcode", "with_headers"]
    assert found["amdgcn"] == f"{new_prefix}/lib/devmint/llvm-{NEW}/devmint-amdgcn.bc"


@pytest.mark.parametrize(("compiler", "major"), [("gcc", None), (f"clang-{NEW}", NEW)])
def test_pkg_config_consumer(new_prefix, tmp_path, compiler, major):
    folder = new_prefix / "lib/pkgconfig"
    assert output_with_pkg_config(tmp_path, folder, compiler, major) == EXPECTED
    assert pkg_config(folder, "--modversion", "devmint") == [VERSION]


@pytest.mark.parametrize("module", ["devmint-clang", f"devmint-llvm-{NEW}"])
def test_pkg_config_keeps_a_programs_own_functions_convergent(new_prefix, module):
    assert "-fconvergent-functions" in pkg_config(new_prefix / "lib/pkgconfig", "--cflags", module)


@pytest.mark.parametrize("libdir", ["lib64", "multiarch"])
def test_r52_location(new_build, tmp_path, libdir):
    if libdir == "multiarch":
        libdir = "lib/" + run("gcc", "-print-multiarch").strip()
    new_build.ninja("install", DESTDIR=tmp_path / "stage", PREFIX="/usr", LIBDIR=f"/usr/{libdir}")
    prefix = (tmp_path / "stage/usr").rename(tmp_path / "moved [1]")
    lib = prefix / libdir

    # Debian's CMake does not look in lib64, as Fedora's does.
    hint = [f"-Ddevmint_DIR={lib}/cmake/devmint"] if libdir == "lib64" else []
    found = build_with_cmake(tmp_path / "build", prefix, f"clang-{NEW}", *hint)
    assert found["amdgcn"] == f"{lib}/devmint/llvm-{NEW}/devmint-amdgcn.bc"
    assert "with_bitcode" in found["ran"]
    assert bitcode_dir(lib / "pkgconfig", "devmint") == lib / "devmint"
    assert bitcode_dir(lib / "pkgconfig", f"devmint-llvm-{NEW}") == lib / f"devmint/llvm-{NEW}"


def test_directories_outside_the_prefix(new_build, tmp_path):
    lib = tmp_path / "other lib"
    new_build.ninja("install", PREFIX=tmp_path / "a prefix", LIBDIR=lib, INCLUDEDIR="my headers")
    found = build_with_cmake(tmp_path / "build", lib / "cmake", f"clang-{NEW}")
    assert "with_bitcode" in found["ran"]
    assert output_with_pkg_config(tmp_path, lib / "pkgconfig", f"clang-{NEW}", NEW) == EXPECTED


KERNEL = 'extern "C" __global__ void k(double *p) { atomicMax(p, p[threadIdx.x]); }\n'


@pytest.mark.parametrize("outside", [False, True], ids=["moved", "outside-the-prefix"])
def test_a_configuration_file_finds_the_headers(new_build, tmp_path, outside):
    prefix, data = tmp_path / "a prefix", tmp_path / "data" if outside else "deep/er/data"
    new_build.ninja("install-headers", PREFIX=prefix, INCLUDEDIR="my headers", DATADIR=data)
    prefix = prefix if outside else prefix.rename(tmp_path / "moved prefix")
    flags = [f"--config={prefix / data}/devmint/cuda-spirv64.cfg", "--offload-device-only"]
    read = run(f"clang-{NEW}", *flags, "-E", "-", input=KERNEL)
    assert "my headers/devmint/redirect/devmint_start.h" in read


def test_cmake_arriving_through_a_link_like_lib_for_usr_lib(new_prefix, tmp_path):
    (tmp_path / "lib").symlink_to(new_prefix / "lib")
    result = find_package(tmp_path, tmp_path, "REQUIRED")
    assert f"major={NEW} include={new_prefix}/include\n" in result.stdout


@pytest.mark.parametrize(
    ("wanted", "accepted"),
    [
        (f"{VERSION} EXACT", True),
        (VERSION.rpartition(".")[0], True),
        ("0.1", True),
        ("0.0.1...99", True),
        (f"0.0.1...{VERSION}", True),
        (f"0.0.1...<{VERSION}", False),
        (f"{VERSION}.1", False),
        ("0.0.1", False),
        ("99", False),
    ],
)
def test_cmake_version_request(new_prefix, tmp_path, wanted, accepted):
    result = find_package(tmp_path, new_prefix, f"{wanted} REQUIRED")
    if accepted:
        assert result.returncode == 0, result.stdout
    else:
        assert f"devmint-config.cmake, version: {VERSION}" in complaint(result)


@pytest.mark.parametrize(
    ("lost", "arguments", "message"),
    [
        ("lib/devmint", "REQUIRED bitcode", "No bitcode is installed"),
        ("include", "REQUIRED", "devmint.h is missing"),
        ("share", "REQUIRED bytecode", "Unknown component 'bytecode'"),
    ],
)
def test_cmake_says_what_is_lacking(new_prefix, tmp_path, lost, arguments, message):
    prefix = shutil.copytree(new_prefix, tmp_path / "prefix")
    shutil.rmtree(prefix / lost)
    assert message in " ".join(complaint(find_package(tmp_path, prefix, arguments)).split())


@pytest.mark.parametrize(("clang", "major"), [("21.1.0", 19), ("22", 22), ("100", 22), ("", 19)])
def test_cmake_picks_the_newest_bitcode_that_can_be_read(new_prefix, tmp_path, clang, major):
    prefix = shutil.copytree(new_prefix, tmp_path / "prefix")
    shutil.copytree(prefix / "lib/devmint/llvm-22", prefix / "lib/devmint/llvm-19")
    result = find_package(tmp_path, prefix, "REQUIRED bitcode", f"-DDEVMINT_CLANG_VERSION={clang}")
    assert f"major={major} " in result.stdout
