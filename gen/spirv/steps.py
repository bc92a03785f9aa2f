"""clang's two steps, from the source to IR and from IR to the module, and ours between them."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ..base.ir import WITH_LINES, Module
from ..base.problems import UserError
from .mending import with_oldest_version, with_printf_extension, with_shared_memory
from .refusals import refusals
from .rounds import with_rounds

_TO_IR = ("--offload-device-only", "-O2", "-DDEVMINT_SPIRV_DYNAMIC_SHARED", "-S", "-emit-llvm")


def _run(command: Sequence[str | Path], given: bytes = b"") -> tuple[bytes, str]:
    done = subprocess.run([*command, "-o", "-"], input=given, capture_output=True, check=False)
    said = done.stderr.decode(errors="replace")
    if done.returncode:
        raise UserError(said.partition("PLEASE submit")[0].rstrip())
    return done.stdout, said


def module_of(
    source: Path, flags: Sequence[str], shared_bytes: int | None, clang: str, tree: Path
) -> tuple[bytes, str]:
    """The module, and clang's warnings. `tree` is a folder that the generator wrote."""
    language = "hip" if source.suffix == ".hip" else "cuda"
    config = f"--config={tree}/share/devmint"
    first = [clang, f"{config}/{language}-spirv64.cfg", *_TO_IR, *WITH_LINES, *flags]
    printed, warnings = _run([*first, source.absolute()])
    ir = printed.decode()
    if refused := refusals(Module(ir), tree):
        raise UserError("\n".join(refused))

    def opt(given: str, passes: list[str]) -> str:
        path = shutil.which(_run([clang, "-print-prog-name=opt"])[0].decode().strip())
        if not path:
            raise UserError(f"{source}: its barriers need LLVM's opt, which {clang} cannot find")
        return _run([path, "-S", *passes], given.encode())[0].decode()

    ir = with_rounds(with_shared_memory(ir, shared_bytes, source), opt)
    module, _ = _run([clang, f"{config}/module-spirv64.cfg", "-xir", "-"], ir.encode())
    module = with_oldest_version(module)
    return with_printf_extension(module) if "@printf(" in ir else module, warnings
