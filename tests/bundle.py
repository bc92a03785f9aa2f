"""`ninja gpu-bundle`: the nvptx tests and benchmarks, for a machine that has only a GPU's driver."""

import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .bench import gpu
from .harness import plan, routes
from .harness.tools import OUT, ROOT, attempt

BUNDLE = OUT / "gpu-bundle"


def packed(command, work):
    """The command as it runs in the bundle, to which its files are copied."""
    words = []
    for word in command:
        if isinstance(word, Path):
            name = "-".join(word.relative_to(work).parts)
            if not (BUNDLE / name).exists():
                shutil.copy(word, BUNDLE / name)
        words.append(f"./{name}" if isinstance(word, Path) else word)
    return " ".join(words) + "\n"


def build(work):
    def command(run):
        route, module = run
        return routes.check_command(route, work, module, plan.TASKS[module])[0]

    with ThreadPoolExecutor(2) as pool:
        commands = list(pool.map(command, plan.runs(target="nvptx")))
    example = ROOT / "examples/lebesgue/main.c"
    on_host = routes.Host("example", ("-O2",)).program(work, routes.LEBESGUE, example)
    on_gpu = routes.Nvptx("example", ("-O2",)).program(work, routes.LEBESGUE, example)

    shutil.rmtree(BUNDLE, ignore_errors=True)
    BUNDLE.mkdir()
    tests = [packed(command, work) for command in commands]
    tests.append(f"{packed(on_gpu.command, work).strip()} | diff - lebesgue.txt\n")
    (BUNDLE / "lebesgue.txt").write_text(attempt(*on_host.command).stdout)
    (BUNDLE / "tests.txt").write_text("".join(tests))
    (BUNDLE / "benchmarks.txt").write_text(packed(gpu.atomic_max(work).command, work))
    shutil.copy(ROOT / "tests/bundle_run.sh", BUNDLE / "run")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
    print(
        f"Copy {BUNDLE.relative_to(ROOT)} to a machine with an NVIDIA GPU; there, ./run and ./run bench."
    )
