"""Runs the linters and the type checker. `--fix` formats the sources instead of checking them."""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .step import BUILD

CLANG_FORMAT, CLANG_TIDY = "clang-format-22", "clang-tidy-22"
SOURCE_FOLDERS = ("templates", "examples", "tests", "docs")
_BODY = re.compile(r"\bFN(_\w+)?\(")
_UNITS = (".c", ".cpp", ".cu")
SUFFIXES = (*_UNITS, ".h", ".cuh")
_HIP_FLAGS = ["-xhip", "--offload-arch=gfx90a", "--offload-device-only", "-nogpuinc", "-nogpulib"]

_GPU_FLAGS = {
    "spirv64": ["--target=spirv64", "-DDEVMINT_SPIRV_FLOAT_ATOMICS"],
    "amdgcn": ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx942", "-nogpulib"],
    "nvptx": ["--target=nvptx64-nvidia-cuda", "-march=sm_80"],
}


def _c_files() -> list[Path]:
    files = (file for folder in SOURCE_FOLDERS for file in sorted(Path(folder).rglob("*")))
    return [file for file in files if file.suffix in SUFFIXES]


def _flags_for(file: Path) -> list[str] | None:
    """How a test or an example is compiled; None if that takes a CUDA toolkit and there is none."""
    text = file.read_text()
    if file.stem.endswith("_kernels"):
        return _GPU_FLAGS["nvptx"]
    if "__builtin_amdgcn_" in text and "#if" not in text:
        return _HIP_FLAGS if "ON_DEVICE" in text else _GPU_FLAGS["amdgcn"]
    if file.stem == "ordinary":
        return [*_HIP_FLAGS, "-include", "devmint/compat.h"]
    if file.parts[:2] == ("tests", "programs"):
        configured = ["--config=out/share/devmint/cuda-nvptx.cfg", "--offload-host-only"]
        return [*configured, "-std=c++20", "-w"] if shutil.which("nvcc") else None
    if file.suffix == ".cu" or "<cuda_" in text.partition("#if")[0]:
        nvcc = shutil.which("nvcc")
        toolkit = f"--cuda-path={Path(nvcc or '').resolve().parent.parent}"
        return ["-xcuda", "--offload-host-only", toolkit, "-w"] if nvcc else None
    return _HIP_FLAGS if "<devmint/fill.h>" in text else []


def _tidy_commands() -> list[list[str]]:
    def tidy(file: Path | str, *flags: str) -> list[str]:
        return [CLANG_TIDY, "--quiet", str(file), "--", f"-I{BUILD}/lint", *flags]

    # The rows of the values.tsv files are data, which the tests turn into these.
    (BUILD / "lint").mkdir(parents=True, exist_ok=True)
    for name in ("rows.inc", "warp_rows.inc"):
        (BUILD / "lint" / name).write_text("(void)report;\n")
    (BUILD / "lint/empty.cpp").write_text("")
    # A body is C only once its identifiers are swapped, so it is checked in the emitted headers.
    headers = Path("out/include/devmint")
    commands = [tidy(headers / "devmint.h", "-xc", *flags) for flags in ([], *_GPU_FLAGS.values())]
    for name in ("compat.h", "fill.h"):
        commands.append(
            tidy(BUILD / "lint/empty.cpp", *_HIP_FLAGS, "-include", f"{headers / name}")
        )
    commands.append(tidy(BUILD / "lint/empty.cpp", "-include", f"{headers / 'launch.h'}"))
    for file in _c_files():
        is_body = file.parts[0] == "templates" or _BODY.search(file.read_text())
        if file.suffix in _UNITS and not is_body and (flags := _flags_for(file)) is not None:
            # The headers have had their turn, so here they are not checked, nor analysed into.
            has_bodies = "dvm_impl_" in file.read_text() or "--offload-host-only" in flags
            declared = [] if has_bodies else ["-DDEVMINT_BITCODE"]
            commands.append(tidy(file, "-isystem", "out/include", *declared, *flags))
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
