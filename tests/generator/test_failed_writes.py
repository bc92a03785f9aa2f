"""No command reports success for output that was lost, and none harms what it did not write."""

import os
import signal
import subprocess
import sys

import pytest

from gen.base.problems import UserError
from gen.cli import main
from gen.pipeline import build
from gen.write.output import MANIFEST, write_tree

from ..harness.specs import faults, snapshot, write_spec
from ..harness.tools import OUT, ROOT, attempt

COMMAND = [sys.executable, "-B", "-m", "gen"]


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", ["schema", "--help"])
def test_a_short_write_is_an_error(command, unbuffered, tmp_path):
    script = f'ulimit -f 1; exec "$@" > "{tmp_path}/cut"'
    result = attempt(
        "sh", "-c", script, "sh", *COMMAND, command, env={"PYTHONUNBUFFERED": unbuffered}
    )
    assert (result.returncode, result.stderr) == (2, "devmint: File too large\n")


def test_a_closed_output_is_an_error():
    result = attempt("sh", "-c", 'exec "$@" >&-', "sh", *COMMAND, "--version")
    assert (result.returncode, result.stderr) == (2, "devmint: Bad file descriptor\n")


def test_a_break_is_reported_to_a_reader_that_leaves(tmp_path):
    (tmp_path / "new.csv").write_text((OUT / "api.csv").read_text().partition("\n")[0])
    command = [*COMMAND, "diff", OUT / "api.csv", tmp_path / "new.csv"]
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = subprocess.run(command, cwd=ROOT, stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert (result.returncode, result.stderr) == (1, b"")


@pytest.mark.parametrize("name", ["api.csv", "api.html", "include/types.h", "lib/devmint-host.bc"])
def test_a_users_file_is_not_replaced(name, tmp_path):
    write_tree(tmp_path, {"other": b"old"})
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("family,api,name,returns,params,my notes\n")
    before = snapshot(tmp_path)
    with pytest.raises(UserError, match=f"{name}: devmint did not write this file"):
        write_tree(tmp_path, {"other": b"new", name: b"new"})
    assert snapshot(tmp_path) == before


@pytest.mark.usefixtures("small_spec")
def test_our_files_are_replaced_with_a_note_where_no_run_lists_them(tmp_path, capfd):
    """As in a fresh clone, which has the table, and after ninja, which adds bitcode."""
    names = ["api.csv", "api.html", "include/devmint/devmint.h"]
    (tmp_path / "include/devmint").mkdir(parents=True)
    for name in [*names, "lib/devmint-host.bc"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes((OUT / name).read_bytes())
    arguments = ["generate", "--out", str(tmp_path), "--only", "bits", "--target", "host"]
    assert main([*arguments, "--bitcode"]) == 0
    noted = [line.partition(": replaced")[0] for line in capfd.readouterr().err.splitlines()]
    assert sorted(noted) == [str(tmp_path / name) for name in [*names, "lib/devmint-host.bc"]]
    assert "atomic" not in (tmp_path / "api.csv").read_text()
    assert (main(arguments), capfd.readouterr().err) == (0, "")


@pytest.mark.parametrize("megabytes", [45, 60, 75])
def test_too_little_memory_is_an_error(megabytes, tmp_path):
    write_tree(tmp_path, {"a": b"old"})
    script = f'ulimit -v {megabytes * 1024}; exec "$@"'
    result = attempt("sh", "-c", script, "sh", *COMMAND, "generate", "--out", tmp_path)
    assert (result.returncode, result.stderr) == (2, "devmint: out of memory\n")
    assert snapshot(tmp_path) == {"a": b"old", MANIFEST: b"a\n"}


# Says that it is under way, and dawdles before it moves each file into place.
SLOW = """
import pathlib, sys, time
from gen.write.output import write_tree

real = pathlib.Path.replace
pathlib.Path.replace = lambda *paths: print(flush=True) or time.sleep(0.2) or real(*paths)
write_tree(pathlib.Path(sys.argv[1]), {"both": b"first", "first": b""})
"""


def test_two_runs_at_once_leave_the_tree_of_the_later(tmp_path):
    command = [sys.executable, "-B", "-c", SLOW, tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        write_tree(tmp_path, {"both": b"second", "second": b""})
        first.stdout.read()
    assert first.returncode == 0
    assert snapshot(tmp_path) == {"both": b"second", "second": b"", MANIFEST: b"both\nsecond\n"}


@pytest.mark.parametrize("header", sorted(ROOT.glob("templates/include/*.h")), ids=lambda p: p.name)
@pytest.mark.usefixtures("no_families")
def test_an_overlay_replaces_no_copied_header(header, tmp_path):
    spec = write_spec(tmp_path, name=f"{header.stem}.toml")
    if header.stem.isidentifier():
        assert f"{header.name} is devmint's own; name another family" in faults(spec)[0]
    else:
        assert header.stem not in build([spec]).families


def test_an_overlays_target_replaces_no_copied_header(tmp_path, cli):
    spec = write_spec(tmp_path, '[target.simt]\ndetect = ["MINE"]\ntriple = "riscv64"\n')
    arguments = ["--spec", spec, "--only", "dvm_clock", "--out", tmp_path / "out"]
    said = cli("generate", *arguments, status=2)
    assert "mine.toml:2: target 'simt': simt/grid.h is devmint's own" in said
    assert not (tmp_path / "out").exists()


# Signals itself as it stages, or as it moves into place, the second of its files.
INTERRUPTED = """
import os, pathlib, signal, sys
from gen.write.output import write_tree

out, number, step = sys.argv[1:]
signal.signal(int(number), signal.SIG_DFL)
real, calls = getattr(pathlib.Path, step), []

def interrupting(*arguments):
    calls.append(arguments)
    if len(calls) == 2:
        os.kill(os.getpid(), int(number))
    return real(*arguments)

setattr(pathlib.Path, step, interrupting)
write_tree(pathlib.Path(out), {"a": b"new", "b": b"new"})
"""


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_one_whole_tree(number, step, tmp_path):
    write_tree(tmp_path, {"a": b"old", "b": b"old", "stale": b""})
    result = attempt(sys.executable, "-B", "-c", INTERRUPTED, tmp_path, int(number), step)
    assert result.returncode == -number
    assert snapshot(tmp_path) == {"a": b"new", "b": b"new", MANIFEST: b"a\nb\n"}
    assert len(list(tmp_path.iterdir())) == 3


INTERRUPTED_IN_REMOVING = """
import os, signal
from gen.base.interrupts import exit_by_unwinding, temporary_folder

exit_by_unwinding()
with temporary_folder() as folder:
    (folder / "file").touch()
    unlink = os.unlink
    os.unlink = lambda *a, **k: signal.raise_signal(signal.SIGTERM) or unlink(*a, **k)
"""


def test_a_signal_does_not_stop_the_removal_of_a_temporary_folder(tmp_path):
    env = {"TMPDIR": str(tmp_path)}
    result = attempt(sys.executable, "-B", "-c", INTERRUPTED_IN_REMOVING, env=env)
    assert (result.returncode, list(tmp_path.iterdir())) == (128 + signal.SIGTERM, [])


def test_a_signal_during_compilation_leaves_no_temporary_folder(tmp_path):
    (tmp_path / "tmp").mkdir()
    clang = tmp_path / "clang"
    clang.write_text(
        '#!/bin/sh\necho "clang version 22"\n[ "$1" = --version ] || kill -TERM $PPID\n'
    )
    clang.chmod(0o755)
    arguments = ["--out", tmp_path / "out", "--only", "bits", "--target", "host", "--bitcode"]
    env = {"CLANG": str(clang), "TMPDIR": str(tmp_path / "tmp")}
    result = attempt(*COMMAND, "generate", *arguments, env=env)
    assert (result.returncode, result.stderr) == (128 + signal.SIGTERM, "")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["clang", "tmp"]
