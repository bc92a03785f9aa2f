"""The math runs for a GPU, and the record of what one gave.

`python -m tests.math.gpu FOLDER` packs a script that makes the record anew. On a machine with an
NVIDIA GPU, run FOLDER/record, and put what it prints in gpu-record.txt.
"""

import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from ..harness import routes
from . import cases, runs

RECORD = Path(__file__).with_name("gpu-record.txt")
RECORDED_SAMPLES = 20000
SCRIPT_START = """\
#!/bin/sh
cd "$(dirname "$0")"
echo "# Made as gpu.py says, on an $(nvidia-smi --query-gpu=name --format=csv,noheader)."
echo '# Each function, a digest of its results, and its worst errors in ulp, absolute and relative.'"""


@cache
def recorded():
    """By suite, the checker's results."""
    sections = (part.partition("]\n") for part in RECORD.read_text().split("\n[")[1:])
    return {name: runs.results(printed) for name, _, printed in sections}


def commands(work):
    """Commands that must succeed on a GPU, with their files as paths below `work`."""
    with ThreadPoolExecutor(2) as pool:
        found = list(pool.map(lambda run: run.command(work, truths=".")[0], runs.ON_GPU))
    return [*found, routes.check_command(runs.LIBDEVICE, work, cases.module(work), cases.TASKS)[0]]


def pack(work, folder):
    def line(command):
        for file in (word for word in command if isinstance(word, Path)):
            shutil.copy(file, folder / "-".join(file.relative_to(work).parts))
        return " ".join(
            f"./{'-'.join(word.relative_to(work).parts)}" if isinstance(word, Path) else word
            for word in command
        )

    folder.mkdir(parents=True, exist_ok=True)
    script = [SCRIPT_START]
    for run in runs.RECORDED:
        command = line(run.command(work, RECORDED_SAMPLES, truths=".")[0])
        script.append(f"{{ echo '[{run.suite.name}]'; {command}; }} >{run.suite.name}.txt &")
    script += ["wait", "cat " + " ".join(f"{run.suite.name}.txt" for run in runs.RECORDED)]
    (folder / "record").write_text("\n".join(script) + "\n")
    (folder / "record").chmod(0o755)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        pack(Path(scratch), Path(sys.argv[1]))
