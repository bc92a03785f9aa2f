"""Wine, with a server that lasts as long as this process's tests.

Left to itself the server ends after each program, and one that starts just then can hang.
"""

import os
import subprocess

from .cache import once
from .tools import attempt, need, run

IDLE_SECONDS = 3600  # in case the tests are killed


def _prefix(work):
    return work / f"wine-{os.getpid()}"


def _environment(work):
    return {
        "WINEPREFIX": str(_prefix(work)),
        "WINEDEBUG": "-all,err+virtual",  # or a failure to start would be silent
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }


def started(work):
    """The environment in which `wine` reaches the server."""

    def start(prefix):
        prefix.mkdir(exist_ok=True)
        for command in (["wineserver", f"-p{IDLE_SECONDS}"], ["wineboot", "-i"]):
            # What these leave running would hold a pipe open.
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            result = attempt(need(command[0]), command[1], env=_environment(work), **quiet)
            assert result.returncode == 0, command

    once(_prefix(work), start)
    return _environment(work)


def stop(work):
    if _prefix(work).exists():
        run("wineserver", "-k", env=_environment(work))
