"""The device functions that a peer's installed headers declare, from clang's syntax tree."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..base.problems import UserError

_HIP_HEADERS = ("hip/hip_runtime.h", "hip/hip_fp16.h", "hip/hip_bf16.h")
_HIP = ("-xhip", "-DHIP_ENABLE_WARP_SYNC_BUILTINS")
# clang's wrapper would replace some of CUDA's headers. Without it they declare all that nvcc
# sees, though they then have errors.
_AS_NVCC = ("-xcuda", "-nocudainc", "-D__CUDACC__", "-ferror-limit=0")
_COMPILES = {
    "cuda": (("cuda_runtime.h", "cuda_fp16.h", "cuda_bf16.h"), _AS_NVCC),
    "hip": (_HIP_HEADERS, _HIP),
    "chipstar": (_HIP_HEADERS, (*_HIP, "--offload=spirv64")),
}
_DUMP = ("--offload-device-only", "-nogpulib", "-w", "-fsyntax-only", "-Xclang", "-ast-dump")
_NODE = re.compile(r"^([|` ]*)[|`]-(\w+Decl|CUDADeviceAttr) (.*)", re.MULTILINE)
_OPEN_SCOPE = re.compile(
    r"LinkageSpecDecl.*|NamespaceDecl.*(\d| std|\d inline)( external-linkage)?"
)
_NAMED = re.compile(r"(\w+) '([^']*)'(?::'([^']*)')?")
_SAME_TYPES = {"__hip_bfloat16": "__nv_bfloat16", "__hip_bfloat162": "__nv_bfloat162"}


@dataclass(frozen=True)
class Declarations:
    """`results` has each result type, by the name and parameters as the table has them."""

    results: dict[tuple[str, str], str]
    templates: frozenset[str]


def _toolkit() -> list[str]:
    nvcc = shutil.which("nvcc")
    folder = Path(nvcc).resolve().parents[1] if nvcc else Path("/usr/local/cuda")
    return [f"-idirafter{folder}/{name}" for name in ("include", "include/cccl")]


def _syntax_tree(clang: str, peer: str, flags: Sequence[str]) -> str:
    (first, *others), language = _COMPILES[peer]
    source = f"#include <{first}>\n"
    source += "".join(
        f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in others
    )
    command = [clang, *language, *_DUMP, "-fno-color-diagnostics", *_toolkit(), *flags, "-"]
    done = subprocess.run(command, input=source.encode(), capture_output=True, check=False)
    errors = re.findall(r".*error: .*", done.stderr.decode(errors="replace"))
    if not done.stdout or any("fatal error" in error or peer != "cuda" for error in errors):
        raise UserError("\n".join([f"clang cannot read the headers of {peer}:", *errors[-5:]]))
    return done.stdout.decode(errors="replace")


def _global_nodes(tree: str) -> list[tuple[str, str, set[str]]]:
    """Each declaration that needs no namespace: its kind, its line, and the kinds of its parts."""
    found: list[tuple[str, str, set[str]]] = []
    depth, is_open = 0, True
    for indent, kind, line in _NODE.findall(tree):
        if len(indent) <= depth or is_open:
            found.append((kind, line, set()))
            depth, is_open = len(indent), bool(_OPEN_SCOPE.fullmatch(f"{kind} {line}".rstrip()))
        # clang takes the C++ library's constexpr functions for device code, and nvcc does not.
        elif not line.endswith("Implicit"):
            found[-1][2].add(kind)
    return found


def _plain(written: str, typedefs: dict[str, str]) -> str:
    """Without typedefs of numbers, and without what a call cannot tell."""
    words = re.sub(r"\b(struct|volatile|__restrict|restrict)\b|&", " ", written)
    words = re.sub(r"\w+", lambda word: typedefs.get(word[0], word[0]), words)
    pointed, star, _ = words.partition("*")
    return " ".join(word for word in pointed.split() if star or word != "const") + star


def read(clang: str, peer: str, flags: Sequence[str]) -> Declarations:
    typedefs, results, templates = dict(_SAME_TYPES), {}, set()
    for kind, line, parts in _global_nodes(_syntax_tree(clang, peer, flags)):
        if kind == "FunctionTemplateDecl" and "CUDADeviceAttr" in parts:
            templates.add(line.split()[-1])
        elif not (named := _NAMED.search(line)):
            continue
        elif kind in ("TypedefDecl", "TypeAliasDecl"):
            meant = (named[3] or named[2]).removeprefix("struct ")
            if re.fullmatch(r"[\w ]+", meant):
                typedefs.setdefault(named[1], _SAME_TYPES.get(meant, meant))
        elif kind == "FunctionDecl" and "CUDADeviceAttr" in parts and "operator" not in line:
            result, _, rest = named[2].partition("(")
            listed = [
                each for each in rest.partition(")")[0].split(",") if each not in ("", "void")
            ]
            params = ", ".join(_plain(each, typedefs) for each in listed)
            results[named[1], params] = _plain(result, typedefs)
    return Declarations(results, frozenset(templates))
