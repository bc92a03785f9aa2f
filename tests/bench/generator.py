"""The generator's time and memory, how they grow with the spec, and the build's time."""

import os
import re
import shutil
import subprocess
import sys
import time

from ..harness.tools import ROOT, devmint, run

REPEATS = 3


def usage(*arguments):
    """CPU seconds and peak megabytes of the generator: the least of a few runs."""
    command = [sys.executable, "-B", "-m", "gen", *map(str, arguments)]
    runs = []
    for _ in range(REPEATS):
        process = subprocess.Popen(command, cwd=ROOT)
        _, process.returncode, used = os.wait4(process.pid, 0)
        assert process.returncode == 0
        runs.append((used.ru_utime + used.ru_stime, used.ru_maxrss / 1024))
    return min(runs)


def copies_of_the_spec(folder, count):
    """Overlays that define the built-in functions, operators aside, again under other names."""
    arguments = []
    for file in sorted((ROOT / "spec").glob("*.toml")):
        blocks = re.split(r"^(?=\[\[?\w)", file.read_text(), flags=re.MULTILINE)
        family = [block.split("\n")[0] + "\n" for block in blocks if block.startswith("[family.")]
        entries = "".join(b for b in blocks if b.startswith("[[") and 'name = "operator' not in b)
        entries = re.sub(r"^converts = .*\n", "", entries, flags=re.MULTILINE)
        for copy in range(count if family else 0):
            renamed = re.sub(
                r'^name = "(.*)"', rf'name = "\1_copy{copy}"', entries, flags=re.MULTILINE
            )
            path = folder / f"{file.stem}{copy}.toml"
            path.write_text(f"format = 1\n{family[0]}{renamed}")
            arguments += ["--spec", path]
    return arguments


def signatures(*arguments):
    result = devmint("check", *arguments)
    assert result.returncode == 0, result.stderr
    return int(result.stdout.split()[1])


def seconds(*command, cwd):
    start = time.perf_counter()
    run(*command, cwd=cwd, env={"PYTHON": sys.executable})
    return time.perf_counter() - start


def report(work):
    cpu, memory = usage("generate", "--out", work / "one")
    print(
        f"generate, {signatures()} signatures: {cpu:.2f} s of CPU (goal 2), {memory:.0f} MB (goal 200)"
    )
    larger = copies_of_the_spec(work, 9)
    more_cpu, more_memory = usage("generate", "--out", work / "ten", *larger)
    ratios = f"{more_cpu / cpu:.1f} times the CPU, {more_memory / memory:.1f} times the memory"
    print(f"generate, {signatures(*larger)} signatures: {ratios} (goal 12)")

    copy = work / "checkout"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".git", ".tools", "out"))
    print(f"ninja -j2, clean: {seconds('ninja', '-j2', cwd=copy):.1f} s (goal 60)")
    print(
        f"ninja, nothing to do: {min(seconds('ninja', cwd=copy) for _ in range(5)):.2f} s (goal 0.3)"
    )
