"""The build cache: within a run of the tests, each file is made once, whichever worker asks first."""

import fcntl
import hashlib
import os

from .tools import run


def once(path, make):
    """Calls make(path) unless that has been done, by this process or another."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(path.name + ".lock").open("a+") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if lock.seek(0, os.SEEK_END) == 0:
            make(path)
            lock.write("made")
    return path


def _keyed(work, name, key):
    stem, dot, suffix = name.partition(".")
    return work / f"{stem}-{hashlib.sha256(key.encode()).hexdigest()[:8]}{dot}{suffix}"


def written(work, name, text):
    """A file with this text. Its name stands for the text, so a command that names it does too."""
    return once(_keyed(work, name, text), lambda path: path.write_text(text))


def built(work, name, *command):
    """What a command writes with -o. Its inputs must be in the checkout or from this cache."""
    path = _keyed(work, name, "\n".join(map(str, command)))
    return once(path, lambda _: run(*command, "-o", path))
