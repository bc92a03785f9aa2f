"""Finds and runs the programs that tests use."""

import fcntl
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
TARGETS = ("spirv64", "amdgcn", "nvptx", "host")
WARNINGS = ["-Wall", "-Wextra", "-Werror"]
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


def attempt(*command, input=None, env=None, cwd=ROOT):
    return subprocess.run(
        [str(word) for word in command],
        input=input,
        capture_output=True,
        text=True,
        errors="replace",
        cwd=cwd,
        env={**os.environ, **(env or {})},
        timeout=900,
        check=False,
    )


def run(*command, **options):
    """The command's output. It must succeed."""
    result = attempt(*command, **options)
    shown = " ".join(map(str, command))
    assert result.returncode == 0, f"{shown}\n{result.stdout[-6000:]}\n{result.stderr[:6000]}"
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


def once(path, make):
    """Calls make(path) unless that has been done, by this process or another."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(path.name + ".lock").open("a+") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if lock.seek(0, os.SEEK_END) == 0:
            make(path)
            lock.write("made")
    return path
