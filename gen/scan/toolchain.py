"""Has clang turn a source's device code into IR that keeps every call and its line."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from ..base.ir import WITH_LINES
from .sources import Source

# Where a source does not compile for its target, this one still shows what else it calls.
FALLBACK = "nvptx"
USUAL_ARCHS = {"nvptx": "sm_80", "amdgcn": "gfx90a"}
_AS_WRITTEN = ("-w", "-ferror-limit=0", "-Xclang", "-disable-llvm-passes")


@dataclass(frozen=True)
class Compiler:
    """`tree` is a folder that the generator wrote."""

    clang: str
    tree: Path
    target: str
    arch: str | None

    def run(self, source: Source) -> tuple[str, str]:
        """The IR, which is empty after an error, and what clang said."""
        arch = self.arch or USUAL_ARCHS.get(self.target)
        chip = {"nvptx": "-march", "amdgcn": "-mcpu"}.get(self.target)
        flags = [f"--config={self.tree}/share/devmint/{source.language}-{self.target}.cfg"]
        if source.language != "c":
            chip = chip and "--offload-arch"
            flags += ["--offload-device-only", "-nogpulib"]
            flags += ["-xcuda"] * ((source.language, self.target) == ("cuda", "nvptx"))
        flags += [f"{chip}={arch}"] if chip else []
        flags += ["--cuda-feature=+ptx87"] * (self.target == "nvptx")
        own = [
            flag
            for flag in source.flags
            if not flag.startswith("-x") and flag not in ("cuda", "hip")
        ]
        command = [
            self.clang,
            *flags,
            *_AS_WRITTEN,
            *WITH_LINES,
            *own,
            "-S",
            "-emit-llvm",
            "-o",
            "-",
        ]
        done = subprocess.run(
            [*command, source.file], cwd=source.folder, capture_output=True, check=False
        )
        ir = "" if done.returncode else done.stdout.decode(errors="replace")
        return ir, done.stderr.decode(errors="replace")
