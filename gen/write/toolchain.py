"""Finds clang, and compiles the headers into bitcode with it."""

import os
import re
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..base.problems import UserError

OLDEST_CLANG = 19
_NEEDED = f"devmint's bitcode needs clang {OLDEST_CLANG} or later"

_SOURCE = b"#define DEVMINT_BUILD_BITCODE\n#include <devmint/devmint.h>\n"
_NAME = rb'@("[^"]+"|[\w.$]+)'
_DEFINITION = re.compile(rb"^define [^@\n]*" + _NAME + rb"(.*\n(?:(?!\}).*\n)*+)", re.MULTILINE)
# The attributes of an asm statement that has DVM_PURE before it.
_MARKED_PURE = re.compile(rb"^(attributes #\d+ = \{) (?:convergent )?nomerge", re.MULTILINE)
# gfx7 has no ds_bpermute.
_BUILT_IN = re.compile(rb"llvm\.(?!amdgcn\.ds\.bpermute)|\w*__spirv_(?!\w+KHR)")
# PTX has a parameter's generic address from 7.7, and 128-bit atomics from 8.3.
_NEWER_PTX = re.compile(rb'asm "[^"]*\.param\b|asm sideeffect "[^"]*\batom\.[\w.]*b128\b')
# compiler.h declares this. It joins the library after the optimizer, which would fold it to true.
_CALLER_IS_OPTIMIZED = b"""define internal zeroext i1 @dvm_impl_caller_is_optimized() alwaysinline {
  %cell = alloca i32
  store i32 0, ptr %cell
  %value = load i32, ptr %cell
  %folded = call i1 @llvm.is.constant.i32(i32 %value)
  ret i1 %folded
}"""


@dataclass(frozen=True)
class Clang:
    path: str
    major: int
    version: str
    host: str = ""  # the triple of the host's bitcode, if that is not clang's default


def find_clang() -> Clang:
    """$CLANG, or else the newest clang on PATH."""
    if os.environ.get("CLANG"):
        return _named_by("CLANG")
    if not (clang := _on_path(newest=True)):
        raise UserError(f"no clang on PATH; {_NEEDED}")
    return _accepted(clang, "CLANG")


def find_dropin_clang() -> Clang:
    """$DROPIN_CLANG, or else the oldest that will do, since no LLVM reads a newer one's bitcode."""
    if os.environ.get("DROPIN_CLANG"):
        return _named_by("DROPIN_CLANG")
    found = [clang for clang in (find_clang(), _on_path(newest=False)) if clang]
    return min(found, key=lambda clang: clang.major)


def _named_by(variable: str) -> Clang:
    if not (clang := _identify(os.environ[variable])):
        raise UserError(f"{variable}={os.environ[variable]} is not a clang that runs; {_NEEDED}")
    return _accepted(clang, variable)


def _accepted(clang: Clang, variable: str) -> Clang:
    if clang.major < OLDEST_CLANG:
        raise UserError(
            f"{clang.path} is clang {clang.major}, but {_NEEDED}; set {variable} to one"
        )
    return clang


def _on_path(*, newest: bool) -> Clang | None:
    """The newest of all, or the oldest that is accepted."""
    least = 0 if newest else OLDEST_CLANG
    folders = [Path(folder) for folder in os.get_exec_path() if os.access(folder, os.R_OK)]
    names = {file.name for folder in folders for file in folder.glob("clang-[0-9]*")}
    majors = {int(name[6:]) for name in names if re.fullmatch(r"clang-[0-9]+", name)}
    commands = [f"clang-{major}" for major in sorted(majors, reverse=newest) if major >= least]
    numbered = next(filter(None, map(_identify, commands)), None)
    found = [clang for clang in (numbered, _identify("clang")) if clang and clang.major >= least]
    return min(found, key=lambda clang: -clang.major if newest else clang.major, default=None)


def _identify(command: str) -> Clang | None:
    path = shutil.which(command)
    if not path:
        return None
    try:
        run = subprocess.run([path, "--version"], capture_output=True, check=False, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return None
    match = re.search(r".*clang version (\d+).*", run.stdout.decode(errors="replace"))
    host = os.environ.get("HOST_TRIPLE", "")
    return Clang(str(Path(path).absolute()), int(match[1]), match[0], host) if match else None


def compile_ir(clang: Clang, flags: Sequence[str], source: bytes, tree: Path) -> bytes:
    host = [f"--target={clang.host}"] * bool(clang.host)  # a GPU's own comes later, and wins
    command = [clang.path, "-O2", "-emit-llvm", *host, *flags, "-", "-o", "-"]
    done = subprocess.run(command, input=source, capture_output=True, cwd=tree, check=False)
    if done.returncode:
        message = done.stderr.decode(errors="replace").rstrip()
        raise UserError(f"{' '.join(command)} failed:\n{message}")
    return done.stdout


def ir_of_c(clang: Clang, flags: Sequence[str], source: bytes, tree: Path) -> bytes:
    """Optimized IR as text, fit to be linked into any program."""
    # Not -ffreestanding or -fno-builtin: either stops HIP and OpenCL callers from inlining it.
    from_c = [*flags, "-DDVM_BUILDS_IR", "-std=c11", "-nostdinc", "-Iinclude", "-S", "-xc"]
    text = _without_wchar_size(compile_ir(clang, from_c, source, tree))
    return _MARKED_PURE.sub(rb"\1 willreturn", text)


def compile_bitcode(clang: Clang, flags: Sequence[str], tree: Path) -> bytes:
    """The C API in `tree`/include as bitcode. No path reaches it, so it is the same anywhere."""
    # clang 19 makes inline PTX convergent only under this flag.
    convergent = ["-fconvergent-functions"] * any(f.startswith("--target=nvptx") for f in flags)
    text = ir_of_c(clang, [*flags, *convergent], _SOURCE, tree)
    text = re.sub(rb"declare .*@dvm_impl_caller_is_optimized\(.*", _CALLER_IS_OPTIMIZED, text)
    text = _linked_only_if_called(text)
    as_is = [*flags, "-w", "-Xclang", "-disable-llvm-passes", "-c", "-xir"]
    return compile_ir(clang, as_is, text, tree)


def _linked_only_if_called(ir: bytes) -> bytes:
    """Lets a linker drop each function that needs a library, or more than the oldest machine."""
    callers: dict[bytes, set[bytes]] = defaultdict(set)
    for definition in _DEFINITION.finditer(ir):
        for callee in re.findall(_NAME, definition[2]):
            callers[callee].add(definition[1])
        if _NEWER_PTX.search(definition[2]):
            callers[_NEWER_PTX.pattern].add(definition[1])
    declared = re.findall(rb"^declare [^@\n]*" + _NAME, ir, re.MULTILINE)
    pending = [name for name in declared if not _BUILT_IN.match(name)] + [_NEWER_PTX.pattern]
    needy: set[bytes] = set()
    while pending:
        found = callers[pending.pop()] - needy
        needy |= found
        pending += found

    def relinked(definition: re.Match[bytes]) -> bytes:
        if definition[1] not in needy or definition[0].startswith(b"define internal "):
            return definition[0]
        return b"define linkonce_odr " + definition[0].removeprefix(b"define ")

    return _DEFINITION.sub(relinked, ir)


def _without_wchar_size(ir: bytes) -> bytes:
    """Device code for a Windows host has a narrower wchar_t, and the flag would refuse the link."""
    node = re.search(rb'^(!\d+) = !\{i32 1, !"wchar_size".*$', ir, re.MULTILINE)
    flags = re.search(rb"^!llvm\.module\.flags = !\{(.*)\}$", ir, re.MULTILINE)
    if not node or not flags:
        return ir
    kept = b", ".join(name for name in flags[1].split(b", ") if name != node[1])
    return ir[: flags.start(1)] + kept + ir[flags.end(1) :]
