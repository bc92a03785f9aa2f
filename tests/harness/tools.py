"""Finds and runs the programs that tests use."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from gen.write.toolchain import find_clang

ROOT = Path(__file__).resolve().parents[2]
OUT = ROOT / "out"
INCLUDE = f"-I{OUT / 'include'}"
# Without the macro, compat.h and fill.h are system headers, of which clang says nothing.
WARNINGS = ["-Wall", "-Wextra", "-Werror", "-DDVM_WARNS"]
# `ninja test-full` and the GPU bundle put every function on each of its routes.
IN_FULL = os.environ.get("DEVMINT_TEST_IN_FULL") == "1"
CRASH_REPORTS = ("Traceback (most recent", "PLEASE submit a bug report", "internal compiler error")


def unavailable(reason):
    """Skips the test; but CI has every tool, and there a missing one is a failure."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def need(*names):
    """The first of these programs that is installed."""
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    return next(filter(None, (shutil.which(n, path=path) for n in names)), None) or unavailable(
        f"{names[0]} is not installed"
    )


@cache
def clang():
    """The compiler that built out/lib."""
    return find_clang().path


def llvm(tool):
    major = find_clang().major
    return need(f"{tool}-{major}", str(Path(clang()).resolve().parent / tool))


def bitcode(target):
    return OUT / "lib" / f"devmint-{target}.bc"


def link_flags(library):
    return ["-DDEVMINT_BITCODE", "-Xclang", "-mlink-builtin-bitcode", "-Xclang", str(library)]


def attempt(*command, env=None, inherited=None, **options):
    """The outcome of a command, with `options` as subprocess takes them.

    Its environment is `env`, over the `inherited` names or else over all of ours.
    """
    ours = {name: os.environ[name] for name in inherited or os.environ if name in os.environ}
    usual = {"cwd": ROOT, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 900}
    return subprocess.run(
        [str(word) for word in command],
        env=ours | {name: str(value) for name, value in (env or {}).items()},
        encoding="utf-8",
        errors="replace",
        check=False,
        **usual | options,
    )


def run(*command, **options):
    """The command's output. It must succeed."""
    return output(attempt(*command, **options))


def output(result):
    """What a command printed in succeeding."""
    said = f"{result.stdout[-6000:]}\n{(result.stderr or '')[:6000]}"
    assert result.returncode == 0, f"{' '.join(result.args)}\n{said}"
    return result.stdout


def complaint(result):
    """What a command said in refusing its input. A crash is no refusal."""
    said = result.stdout + (result.stderr or "")
    assert 0 < result.returncode < 128, f"status {result.returncode}\n{said[:6000]}"
    assert not any(sign in said for sign in CRASH_REPORTS), said[:6000]
    return said


def devmint(*arguments, **options):
    """The generator's command, whatever its outcome."""
    env = {"PYTHONPATH": str(ROOT), **options.pop("env", {})}
    return attempt(sys.executable, "-B", "-m", "gen", *arguments, env=env, **options)
