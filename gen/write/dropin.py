"""Compiles a drop-in library, so that other compilers link it as they do the one it replaces."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..model.library import DropIn, Library
from .toolchain import Clang, compile_ir, ir_of_c

FOLDER = "lib/dropin"

_SHARED_ATTRIBUTES = re.compile(rb"^attributes #\d+ = .* hot .*$", re.MULTILINE)
_CHIP = re.compile(rb' "target-(cpu|features)"="[^"]*"')
_EXTERNAL = re.compile(rb"^define (?!internal )(dso_local |hidden )*", re.MULTILINE)
_EMBEDDED = re.compile(rb'^@llvm\.embedded\.module = .*? c"([^"]*)"', re.MULTILINE)


@dataclass(frozen=True)
class Recipe:
    """All that a file's compilation depends on, but for the headers."""

    source: str
    flags: Sequence[str]
    is_for_device: bool
    always_inline: bool
    linkonce: bool
    triple: str | None
    layout: str | None


def recipe_of(file: DropIn, source: str, library: Library) -> Recipe:
    entry, target = file.entry, library.spec.target[file.entry.target]
    traits = (entry.always_inline, entry.linkonce, entry.triple, entry.layout)
    return Recipe(source, target.clang_flags, not target.is_host, *traits)


def compile_dropin(clang: Clang, recipe: Recipe, tree: Path) -> bytes:
    """The recipe's source, with the headers in `tree`/include."""
    # The program that links the file decides both of these.
    undecided = ["-mllvm", "-nvvm-reflect-enable=false"] * ("nvptx" in " ".join(recipe.flags))
    undecided += ["-fdenormal-fp-math=dynamic"] * recipe.is_for_device
    text = ir_of_c(clang, [*recipe.flags, *undecided], recipe.source.encode(), tree)

    inlining = b" alwaysinline" * recipe.always_inline
    text = _SHARED_ATTRIBUTES.sub(
        lambda found: found[0].replace(b" hot", b" nounwind").replace(b" noinline", inlining), text
    )
    # Under its own name, this would be settled before the program's constants are there.
    text = text.replace(b"@dvm.is.constant", b"@llvm.is.constant.i32")
    # A linker reads all of a file's metadata, however little of it a program calls.
    text = re.sub(rb", !srcloc !\d+", b"", text)
    if recipe.is_for_device:
        text = _CHIP.sub(b"", text)
    if recipe.linkonce:
        text = _EXTERNAL.sub(b"define linkonce_odr hidden ", text)
    return _assembled(clang, recipe, text, tree)


def _assembled(clang: Clang, recipe: Recipe, text: bytes, tree: Path) -> bytes:
    triple = [f"--target={recipe.triple}"] * bool(recipe.triple)
    as_is = [*recipe.flags, *triple, "-w", "-Xclang", "-disable-llvm-passes", "-xir"]
    if not recipe.layout:
        return compile_ir(clang, [*as_is, "-c"], text, tree)
    # clang gives what it writes its own layout, but embeds its input as that was.
    text = re.sub(rb'(?<=\ntarget datalayout = ")[^"]*', recipe.layout.encode(), text)
    outer = compile_ir(clang, [*as_is, "-Xclang", "-fembed-bitcode=bitcode", "-S"], text, tree)
    (escaped,) = _EMBEDDED.findall(outer)
    return re.sub(rb"\\(\\|\w\w)", _unescaped, escaped)


def _unescaped(escape: re.Match[bytes]) -> bytes:
    return escape[1] if escape[1] == b"\\" else bytes([int(escape[1], 16)])
