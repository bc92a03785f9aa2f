"""Reads the examples out of the manual's pages, and runs them as a reader would.

A block of `sh` is an example, and a block of `text` straight after it is all that it prints. The
line before a block may say more:

    `NAME`:                     the block is a file to save before the next example runs
    From `PATH`:                the block is an excerpt of that file of the checkout
    <!-- not run: REASON -->    the commands are only shown

In output and in an excerpt, a line of `...` stands for any lines. A page's examples share a folder.
"""

import os
import re
import shlex
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from unittest import mock

from gen import cli, commands, pipeline

from ..harness.tools import OUT, ROOT, need, run

# These show how to run the tests, which no test can do.
ABOUT_TESTS = [ROOT / "CONTRIBUTING.md", ROOT / "tests/README.md"]
PAGES = [ROOT / "README.md", ROOT / "gen/README.md", *sorted(ROOT.glob("docs/*.md"))]
_PARTS = re.compile(
    r"^#+ (?P<heading>[^\n]+)$|^(?P<label>[^\n]*)\n\n?```(?P<language>\w*)\n(?P<text>.*?)^```$"
    r"(?:\n\n```text\n(?P<printed>.*?)^```$)?",
    re.MULTILINE | re.DOTALL,
)
_OPTIONAL_TOOLS = {"c++", "clang-22", "cmake", "nvcc", "pkg-config", "spirv-val", "wasm-interp"}
_SOURCES = ("build.ninja", "examples", "gen", "packaging", "tools")


@dataclass(frozen=True)
class Example:
    page: Path
    heading: str
    files: tuple[tuple[str, str], ...]
    commands: str
    printed: str


@dataclass(frozen=True)
class Page:
    examples: list[Example]
    excerpts: list[tuple[str, str]]


def _anchor(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def anchors(path):
    return {
        _anchor(part["heading"]) for part in _PARTS.finditer(path.read_text()) if part["heading"]
    }


@cache
def read(path):
    """A block that nothing would check is an error."""
    page, files, heading = Page([], []), [], ""
    for part in _PARTS.finditer(path.read_text()):
        label, text = part["label"], part["text"]
        if part["heading"]:
            heading = _anchor(part["heading"])
        elif part["language"] == "sh" and not label.startswith("<!-- not run: "):
            page.examples.append(Example(path, heading, tuple(files), text, part["printed"] or ""))
            files = []
        elif part["printed"]:
            raise ValueError(f"{path.name}#{heading}: no example prints this output")
        elif name := re.fullmatch(r"`([\w.]+)`:", label):
            files.append((name[1], text))
        elif source := re.fullmatch(r"From `(.+)`:", label):
            page.excerpts.append((source[1], text))
        elif part["language"] != "sh":
            raise ValueError(f"{path.name}#{heading}: a block is no file, excerpt or example")
    if files:
        raise ValueError(f"{path.name}: no example uses {files[0][0]}")
    return page


def fits(shown, actual):
    """Whether `actual` is `shown`, with any lines in place of each line of dots."""
    lines = (
        r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines()
    )
    return re.fullmatch("".join(lines), actual) is not None


class Reader:
    """Follows each page from its top, in a folder that looks like a checkout after `ninja`."""

    def __init__(self, folder):
        self._top = folder
        self._printed = {}
        (folder / "devmint").write_text(f'#!/bin/sh\nexec "{sys.executable}" -B -m gen "$@"\n')
        (folder / "devmint").chmod(0o755)
        self._env = {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}", "PYTHON": sys.executable}

    def folder(self, page):
        folder = self._top / f"{page.parent.name}-{page.stem}"
        if not folder.exists():
            (folder / "out").mkdir(parents=True)
            for name in _SOURCES:
                (folder / name).symlink_to(ROOT / name)
            for name in ("include", "lib", "share", "api.csv"):
                (folder / "out" / name).symlink_to(OUT / name)
        return folder

    def follow(self, example):
        """What it prints, once the examples above it have run."""
        examples = read(example.page).examples
        for each in examples[: examples.index(example) + 1]:
            if each not in self._printed:
                self._printed[each] = self._run(each)
        return self._printed[example]

    def _run(self, example):
        folder = self.folder(example.page)
        for name, text in example.files:
            (folder / name).write_text(text)
        for tool in sorted(_OPTIONAL_TOOLS & set(re.findall(r"[\w+-]+", example.commands))):
            need(tool)
        if re.fullmatch(r"devmint (table|explain) [^\n|<>]*\n", example.commands):
            return _ask(shlex.split(example.commands)[1:])
        # Under -e alone, a failure before && or | would pass unseen.
        script = example.commands.replace(" && ", "; ")
        return run("bash", "-e", "-o", "pipefail", "-c", script, cwd=folder, env=self._env)


_build = cache(pipeline.build)


def _ask(arguments):
    """Runs a query in this process, so that all of them share one expansion of the spec."""
    with (
        tempfile.TemporaryFile("w+") as output,
        mock.patch.object(cli, "_STDOUT", output.fileno()),
        mock.patch.object(commands, "build", lambda overlays: _build(tuple(overlays))),
    ):
        assert cli.main(arguments) == 0
        output.seek(0)
        return output.read()
