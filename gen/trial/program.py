"""The C that makes the calls and judges them, and its run on this machine."""

import array
import os
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ..base import paths, templates
from ..base.problems import UserError
from .rows import Call

_INPUTS = 3


def source_of(calls: Sequence[Call], families: Sequence[str]) -> str:
    """Defines judge(row), for the rows of `packed_rows`."""
    template = templates.environment(paths.TRIAL).get_template("judge.c.jinja")
    packs = {pack.name: pack for call in calls for pack in call.packs}
    return template.render(calls=calls, families=families, packs=packs.values())


def packed_rows(calls: Sequence[Call], first: int = 0) -> bytes:
    """Eight words each: the call's number, its inputs, and the answer's mask and range."""
    words = array.array("Q")
    for number, call in enumerate(calls, start=first):
        for row in call.rows:
            inputs = (*row.inputs, *[0] * _INPUTS)[:_INPUTS]
            words.extend((number, *inputs, row.choices, row.mask, row.low, row.high))
    return words.tobytes()


def _run(command: list[str], given: bytes = b"") -> str:
    done = subprocess.run(command, input=given, capture_output=True, check=False)
    if done.returncode:
        raise UserError(f"{shlex.join(command)} failed:\n{done.stderr.decode(errors='replace')}")
    return done.stdout.decode()


def try_on_host(calls: Sequence[Call], families: Sequence[str], tree: Path) -> list[str]:
    """Compiles with $CC in `tree`, which has the headers. Gives each function's first mistake."""
    source, program = tree / "judge.c", tree / "judge"
    main = (paths.TRIAL / "main.c").read_text(encoding="utf-8")
    source.write_text(source_of(calls, families) + main, encoding="utf-8")
    compiler = shlex.split(os.environ.get("CC") or "cc")
    _run([*compiler, "-O1", f"-I{tree / 'include'}", str(source), "-lm", "-o", str(program)])
    said = (_run([str(program)], packed_rows([call], n)) for n, call in enumerate(calls))
    return [f"{call.name}: {text.strip()}" for call, text in zip(calls, said, strict=True) if text]
