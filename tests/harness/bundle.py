"""`ninja gpu-bundle`: the nvptx tests and benchmarks, for a machine that has only a GPU's driver."""

import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .bench import gpu
from .harness import cuda, examples, plan, routes
from .harness.tools import OUT, ROOT, run
from .math import gpu as math
from .portable import programs as portable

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


def piped(command, reader):
    """A plain pipe would lose the status of the command."""
    return f'printed=$({command.strip()}) && printf "%s\\n" "$printed" | {reader}\n'


def differential(work):
    """Tests that hold CUDA and devmint to the record, and the script that makes it anew."""
    nvptx = [route for route in plan.AS_CUDA if route.target == "nvptx"]
    own = [routes.checker(work), *nvptx[0].shape, "digests", "--", *cuda.program(work).command]
    (BUNDLE / "names.txt").write_text("".join(f"^[0-9a-f]* {name}$\n" for name in cuda.names(work)))
    (BUNDLE / "record.txt").write_text(piped(packed(own, work), "grep -f names.txt"))
    shutil.copy(cuda.RECORD, BUNDLE)
    commands = [own, *(routes.check_command(r, work, routes.COMPAT, ["digests"])[0] for r in nvptx)]
    same = f"grep -f names.txt | diff -I '^#' - {cuda.RECORD.name}"
    return [piped(packed(command, work), same) for command in commands]


def whole_programs(work):
    """Each example prints the same in every way that it is built."""
    (BUNDLE / "histogram.txt").write_text(examples.histogram_output())
    tests = []
    for name in examples.PROGRAMS:
        built = [examples.whole_programs(work) / f"{name}-{way}" for way in examples.WAYS]
        first, *others = (packed([program], work).strip() for program in built)
        tests += [
            f'a=$({first}) && b=$({other}) && echo "$b" && [ "${{a:?}}" = "$b" ]\n'
            for other in others
        ]
    return [*tests, piped("./whole-out-histogram-cuda", "diff - histogram.txt")]


def as_on_the_host(work, module, main):
    """An example prints on the GPU what it printed here."""
    on_host = routes.Host("example", ("-O2",)).program(work, module, main)
    on_gpu = routes.Nvptx("example", ("-O2",)).program(work, module, main)
    (BUNDLE / f"{module.name}.txt").write_text(run(*on_host.command))
    return piped(packed(on_gpu.command, work), f"diff - {module.name}.txt")


def every_float(work):
    """The record's first lines are a comment, and name the GPU."""
    shutil.copy(portable.RECORD, BUNDLE)
    sweep = packed(portable.sweep_on_gpu(work).command, work).strip()
    return piped(sweep, f"diff -I '^#' - {portable.RECORD.name}")


def build(work):
    def command(each):
        route, module = each
        return routes.check_command(route, work, module, plan.tasks(route, module))[0]

    shutil.rmtree(BUNDLE, ignore_errors=True)
    BUNDLE.mkdir()
    with ThreadPoolExecutor(2) as pool:
        commands = [*pool.map(command, plan.runs(target="nvptx")), *math.commands(work)]
    tests = [
        *(packed(command, work) for command in commands),
        as_on_the_host(work, routes.LEBESGUE, ROOT / "examples/lebesgue/main.c"),
        as_on_the_host(work, portable.CHAOS, portable.CHAOS_MAIN),
        every_float(work),
        *differential(work),
        *whole_programs(work),
    ]
    (BUNDLE / "tests.txt").write_text("".join(tests))
    benchmarks = [*gpu.commands(work), portable.speed_on_gpu(work).command]
    (BUNDLE / "benchmarks.txt").write_text("".join(packed(each, work) for each in benchmarks))
    shutil.copy(ROOT / "tests/bundle_run.sh", BUNDLE / "run")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
    print(
        f"Copy {BUNDLE.relative_to(ROOT)} to a machine with an NVIDIA GPU; there, ./run and ./run bench."
    )
