"""Builds the project in consumer/ against an installation."""

import shlex
from pathlib import Path

from ..harness.tools import need
from .support import attempt, run

SOURCE = Path(__file__).parent / "consumer"
# min(-7, 3), ceil(2.25), and the old and new values of an atomic max of 1.5 with 4.5.
EXPECTED = "-7 3 1.5 4.5\n"
EXPECTED_OF_MATH = "0.841471\n"  # sin(1)
# Without the bitcode this is a link error, so the flag cannot be lost unnoticed.
DECLARE_ONLY = "-DDEVMINT_BITCODE"


def link_flags(bitcode):
    return ["-Xclang", "-mlink-builtin-bitcode", "-Xclang", bitcode]


def configure(build, prefix, compiler, *options):
    need(compiler)
    settings = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_C_COMPILER={compiler}", *options]
    return attempt("cmake", "-GNinja", "-S", SOURCE, "-B", build, *settings)


def build_with_cmake(build, prefix, compiler, *options):
    """What find_package found, and under "ran" the programs that gave the right answer."""
    result = configure(build, prefix, compiler, *options)
    assert result.returncode == 0, result.stdout
    run("cmake", "--build", build)
    programs = sorted(build.glob("with_*"))
    for program in programs:
        assert run(program) == EXPECTED
    assert run(build / "needs_libm") == EXPECTED_OF_MATH
    found = dict(line.split("=", 1) for line in (build / "found.txt").read_text().splitlines())
    return found | {"ran": [program.name for program in programs], "log": result.stdout}


def pkg_config(folder, *arguments):
    return shlex.split(run("pkg-config", *arguments, env={"PKG_CONFIG_LIBDIR": folder}))


def bitcode_dir(folder, module):
    (answer,) = pkg_config(folder, "--variable=bitcodedir", module)
    return Path(answer).resolve()


def output_with_pkg_config(build, folder, compiler, major=None):
    """Uses the bitcode of `major`, or else the headers alone."""
    module = f"devmint-llvm-{major}" if major else "devmint"
    flags = pkg_config(folder, "--cflags", "--libs", module)
    assert (DECLARE_ONLY in flags) == bool(major)
    if major:
        flags += link_flags(bitcode_dir(folder, module) / "devmint-host.bc")
    run(compiler, SOURCE / "math.c", *flags, "-o", build / "needs_libm")
    assert run(build / "needs_libm") == EXPECTED_OF_MATH
    run(compiler, SOURCE / "main.c", *flags, "-o", build / "program")
    return run(build / "program")
