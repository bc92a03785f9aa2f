"""Running tools, and copies of the checkout to run them in."""

import hashlib
import os
import re
import shutil
import subprocess
import sys

import pytest

from ..harness import tools
from ..harness.tools import ROOT, need

VERSION = re.search(r'__version__ = "(.*)"', (ROOT / "gen/__init__.py").read_text())[1]
OLD, NEW = 19, 22

# The tests that share the builds run on one worker, so that each build is made once.
shares_builds = pytest.mark.xdist_group("packaging")

# Nothing else is inherited: a caller's PREFIX or GIT_DIR would send a test outside its folder.
_INHERITED = ("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH")


def attempt(*command, env=None, cwd=None, **options):
    """Runs a command as a packager would, with its errors among its output."""
    need(command[0])
    env = {"LC_ALL": "C.UTF-8", "PYTHONDONTWRITEBYTECODE": "1"} | (env or {})
    apart = {"inherited": _INHERITED, "stderr": subprocess.STDOUT, "timeout": 1800}
    return tools.attempt(*command, env=env, cwd=cwd, **apart, **options)


def run(*command, **options):
    return tools.output(attempt(*command, **options))


def digests(folder):
    return {
        str(path.relative_to(folder)): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in folder.rglob("*")
        if path.is_file()
    }


def copy_sources(to):
    """What the build reads, as a git repository with one commit."""
    for name in ("gen", "spec", "templates", "tools", "packaging", "docs"):
        shutil.copytree(ROOT / name, to / name, ignore=shutil.ignore_patterns("__pycache__"))
    (to / "out").mkdir()
    loose = "build.ninja bootstrap pyproject.toml MANIFEST.in LICENSE README.md .gitignore"
    for name in (*loose.split(), "CHANGELOG.md", "out/api.csv"):
        shutil.copy(ROOT / name, to / name)
    identity = ["-c", "user.name=The devmint authors", "-c", "user.email=devmint@example.org"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy the sources"]):
        run("git", *arguments, cwd=to, env={"GIT_CONFIG_GLOBAL": os.devnull})
    return to


class Tree:
    """A source tree, and the clang that builds it."""

    def __init__(self, path, major):
        self.path = path
        self.out = path / "out"
        self.clang = f"clang-{major}"

    def attempt(self, *targets, under=(), **variables):
        env = {"CLANG": self.clang, "PYTHON": sys.executable} | variables
        return attempt(*under, "ninja", *targets, cwd=self.path, env=env, umask=0o077)

    def ninja(self, *targets, **options):
        result = self.attempt(*targets, **options)
        assert result.returncode == 0, result.stdout

    def products(self):
        """What a build emits, without its bookkeeping."""
        found = digests(self.out)
        return {name: found[name] for name in found if not name.startswith(("build/", "dist/"))}
