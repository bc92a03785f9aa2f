"""The files by which CMake, pkg-config and clang find an installation, even a moved one."""

import os
import posixpath
import re
from pathlib import Path, PurePosixPath

from gen import __version__
from gen.base.problems import UserError

from .layout import Layout

_TEMPLATES = Path("packaging")
# Each of these ends a path early, or expands, in CMake or in a .pc file.
_UNQUOTABLE = re.compile(r"""["'$#;\\\x00-\x1f]""")


def shared_files(layout: Layout) -> dict[PurePosixPath, bytes]:
    """These name no LLVM major, so that they are the same whichever one installs them."""
    cmake = _directories(layout, layout.cmake, "${_devmint_here}", "${_devmint_prefix}", " ")
    return {
        layout.cmake / "devmint-config.cmake": _fill("cmake/devmint-config.cmake.in", cmake),
        layout.cmake / "devmint-config-version.cmake": _fill(
            "cmake/devmint-config-version.cmake.in", {}
        ),
        layout.pkgconfig / "devmint.pc": _fill("pkgconfig/devmint.pc.in", _pc_directories(layout)),
        layout.pkgconfig / "devmint-clang.pc": _fill("pkgconfig/devmint-clang.pc.in", {}),
    }


def files_of_major(layout: Layout, major: int) -> dict[PurePosixPath, bytes]:
    values = _pc_directories(layout) | {"LLVM_MAJOR": str(major)}
    content = _fill("pkgconfig/devmint-llvm.pc.in", values)
    return {layout.pkgconfig / f"devmint-llvm-{major}.pc": content}


def configuration(layout: Layout, generated: bytes) -> bytes:
    """A configuration file of clang's, with the way from it to the installed headers."""
    home = layout.data / "devmint"
    include = str(layout.include)
    if home.is_relative_to(layout.prefix) and layout.include.is_relative_to(layout.prefix):
        include = f"<CFGDIR>/{posixpath.relpath(layout.include, home)}"
    return generated.replace(b"<CFGDIR>/../../include", os.fsencode(include))


def _pc_directories(layout: Layout) -> dict[str, str]:
    return _directories(layout, layout.pkgconfig, "${pcfiledir}", "${prefix}", "\\ ")


def _directories(
    layout: Layout, home: PurePosixPath, home_variable: str, prefix_variable: str, space: str
) -> dict[str, str]:
    """The layout as a file in `home` spells it. Only what is outside the prefix is absolute."""

    def quoted(path: str) -> str:
        if found := _UNQUOTABLE.search(path):
            raise UserError(f"{path!r}: CMake and pkg-config cannot take {found[0]!r} in a path")
        return path.replace(" ", space)

    def from_prefix(path: PurePosixPath) -> str:
        if path.is_relative_to(layout.prefix):
            return f"{prefix_variable}/{quoted(str(path.relative_to(layout.prefix)))}"
        return quoted(str(path))

    if home.is_relative_to(layout.prefix):
        prefix = f"{home_variable}/{posixpath.relpath(layout.prefix, home)}"
    else:
        prefix = quoted(str(layout.prefix))
    return {
        "PREFIX": prefix,
        "INCLUDEDIR": from_prefix(layout.include),
        "DATADIR": from_prefix(layout.data),
        "BITCODEDIR": from_prefix(layout.bitcode),
    }


def _fill(template: str, values: dict[str, str]) -> bytes:
    known = values | {"VERSION": __version__}
    text = (_TEMPLATES / template).read_text("utf-8")
    filled = re.sub(r"@([A-Z_]+)@", lambda match: known[match[1]], text)
    return filled.encode("utf-8", "surrogateescape")
