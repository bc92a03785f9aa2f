"""Writes files and compiles bitcode.

In: a `Library` and the bytes of its text files.
Out: a folder that holds them, and its bitcode if that is wanted; or the folder as it was.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ..model.library import Library
from .bitcode import bitcode_files, bitcode_variants
from .macros import macros_of
from .output import write_if_changed, write_tree
from .syntax import complaints
from .toolchain import find_clang

__all__ = ["complaints", "find_clang", "macros_of", "write", "write_if_changed"]


def write(
    out: Path, library: Library, files: Mapping[str, bytes], *, bitcode: bool, archs: Sequence[str]
) -> list[Path]:
    """`archs` get tuned bitcode. Returns the files replaced that the last run did not write."""
    compiled = bitcode_files(files, bitcode_variants(library, archs)) if bitcode else {}
    return write_tree(out, {**files, **compiled})
