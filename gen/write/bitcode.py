"""Which bitcode files a library has, and their compilation."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from ..base.interrupts import temporary_folder
from ..base.problems import UnknownNameError, UserError
from ..model.library import Library
from .output import write_tree
from .toolchain import compile_bitcode, find_clang


def bitcode_variants(library: Library, archs: Sequence[str] = ()) -> dict[str, list[str]]:
    """clang's flags for each target's baseline and for each of `archs`, by the file's name."""
    variants = {}
    for name in library.choices:
        target = library.spec.target[name]
        variants[name] = target.clang_flags
        if target.detect and not target.triple:
            raise UserError(f"{target.origin.place()}: target {name!r} needs 'triple' for bitcode")
    known = {
        name: arch for name, arch in library.spec.arch.items() if arch.target in library.choices
    }
    for name in archs:
        if name not in known:
            raise UnknownNameError("architecture", name, known)
        variants[f"{known[name].target}-{name}"] = variants[known[name].target] + known[name].flags
    return {f"lib/devmint-{name}.bc": flags for name, flags in variants.items()}


def bitcode_files(text: Mapping[str, bytes], variants: Mapping[str, list[str]]) -> dict[str, bytes]:
    """Compiles a copy of the headers, so that a failure leaves the real output as it was."""
    clang = find_clang()
    with temporary_folder() as folder, ThreadPoolExecutor(4) as pool:
        write_tree(folder, text)
        compiled = pool.map(lambda flags: compile_bitcode(clang, flags, folder), variants.values())
        return dict(zip(variants, compiled, strict=True))
