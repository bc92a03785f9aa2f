"""Runs the linters and the type checker. `--fix` formats the sources instead of checking them."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .step import BUILD

CLANG_FORMAT, CLANG_TIDY = "clang-format-22", "clang-tidy-22"
SOURCE_FOLDERS = ("templates", "examples", "tests", "docs")
SUFFIXES = (".c", ".h", ".cpp")

_GPU_FLAGS = {
    "spirv64": ["--target=spirv64", "-DDEVMINT_SPIRV_FLOAT_ATOMICS"],
    "amdgcn": ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx942", "-nogpulib"],
    "nvptx": ["--target=nvptx64-nvidia-cuda", "-march=sm_80"],
}


def _c_files() -> list[Path]:
    files = (file for folder in SOURCE_FOLDERS for file in sorted(Path(folder).rglob("*")))
    return [file for file in files if file.suffix in SUFFIXES]


def _tidy_commands() -> list[list[str]]:
    def tidy(file: Path | str, *flags: str) -> list[str]:
        return [CLANG_TIDY, "--quiet", str(file), "--", "-Iout/include", f"-I{BUILD}/lint", *flags]

    # The rows of tests/cases/values.tsv are data, which the tests turn into this file.
    (BUILD / "lint").mkdir(parents=True, exist_ok=True)
    (BUILD / "lint/rows.inc").write_text("(void)report;\n")
    # A body is C only once its identifiers are swapped, so it is checked in the emitted headers.
    api = "out/include/devmint/devmint.h"
    commands = [tidy(api, "-xc", *flags) for flags in ([], *_GPU_FLAGS.values())]
    commands.append(tidy("out/include/devmint/compat.h", "-xc++"))
    for file in _c_files():
        is_body = file.parts[0] == "templates" or " FN(" in file.read_text()
        if file.suffix != ".h" and not is_body:
            commands.append(
                tidy(file, *(_GPU_FLAGS["nvptx"] if file.stem.endswith("_kernels") else []))
            )
    return commands


def _passes(command: list[str]) -> bool:
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    if done.returncode:
        print(f"{' '.join(command[:12])}\n{done.stdout}", flush=True)
    return done.returncode == 0


def main() -> int:
    ruff, c_files = [sys.executable, "-m", "ruff"], [str(file) for file in _c_files()]
    if sys.argv[1:] == ["--fix"]:
        fixes = [[*ruff, "format"], [*ruff, "check", "--fix"], [CLANG_FORMAT, "-i", *c_files]]
        return int(False in list(map(_passes, fixes)))
    commands = [
        [*ruff, "check"],
        [*ruff, "format", "--check"],
        [sys.executable, "-m", "mypy", "--strict"],
        [CLANG_FORMAT, "--dry-run", "--Werror", *c_files],
        *_tidy_commands(),
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(_passes, commands)).count(False)
    print(f"lint: {failed} of {len(commands)} commands found something")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
