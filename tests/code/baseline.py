"""The committed instruction counts. `python -m tests.code.baseline` makes them anew."""

import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..harness.tools import clang, need, run
from .compilers import ARCHS, OURS

FILE = Path(__file__).with_name("baseline.tsv")


def compilers():
    """The counts hold for these."""
    major = run(clang(), "-dumpversion").split(".")[0]
    release = re.search(r"release ([\d.]+)", run(need("ptxas"), "--version"))[1]
    return f"clang {major}, ptxas {release}"


def read():
    """The compilers, and for each architecture the counts by signature."""
    (made_by, *names), *rows = (line.split("\t") for line in FILE.read_text().splitlines())
    return made_by, {
        name: {row[0]: int(row[column]) for row in rows if row[column] != "-"}
        for column, name in enumerate(names, 1)
    }


def write(work):
    with ThreadPoolExecutor(2) as pool:
        counts = list(pool.map(lambda arch: arch.counts(OURS, arch.calls(), work), ARCHS))
    rows = [[compilers(), *(arch.name for arch in ARCHS)]]
    for signature in sorted(set().union(*counts)):
        rows.append([signature, *(str(column.get(signature, "-")) for column in counts)])
    FILE.write_text("".join("\t".join(row) + "\n" for row in rows))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder))
