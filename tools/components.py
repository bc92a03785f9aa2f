"""What is installed, in components that share no file."""

import re
from pathlib import Path, PurePosixPath

from gen.base.problems import UserError
from gen.write.dropin import FOLDER
from gen.write.output import MANIFEST

from . import discovery
from .layout import Layout
from .man_page import man_page
from .probe import probed
from .step import OUT

_PRODUCER = re.compile(rb"clang version (\d+)")


def headers(layout: Layout, tree: Path = OUT) -> dict[PurePosixPath, bytes]:
    """Everything that is the same for every LLVM major."""
    files = discovery.shared_files(layout)
    for name in _generated(tree, "include"):
        files[layout.include / name.relative_to("include")] = (tree / name).read_bytes()
    for table in ("api.csv", "api.html"):
        files[layout.data / "devmint" / table] = (tree / table).read_bytes()
    for name in _generated(tree, "share"):
        text = (tree / name).read_bytes()
        files[layout.data / name.relative_to("share")] = discovery.configuration(layout, text)
    return files


def bitcode(layout: Layout) -> dict[PurePosixPath, bytes]:
    """Everything that belongs to the LLVM major of this build."""
    major = probed().major
    files = discovery.files_of_major(layout, major)
    for path in sorted((OUT / "lib").glob("devmint-*.bc")):
        content = path.read_bytes()
        # `devmint generate --bitcode` writes here too, perhaps with another clang.
        producer = _PRODUCER.search(content)
        if producer and int(producer[1]) != major:
            raise UserError(
                f"{path} is from clang {int(producer[1])}, but this build uses clang {major}; "
                "remove it and try again"
            )
        files[layout.bitcode / f"llvm-{major}" / path.name] = content
    return files


def dropin(layout: Layout) -> dict[PurePosixPath, bytes]:
    """The drop-in libraries, of which the oldest clang makes one set for every consumer."""
    found = sorted((OUT / FOLDER).rglob("*.bc"))
    return {layout.bitcode / path.relative_to(OUT / "lib"): path.read_bytes() for path in found}


def manual(layout: Layout) -> dict[PurePosixPath, bytes]:
    """As in the checkout, so that the pages' links to each other hold."""
    pages = [Path("README.md"), Path("CHANGELOG.md"), *sorted(Path("docs").iterdir())]
    files = {layout.data / "doc/devmint" / page: page.read_bytes() for page in pages}
    return files | {layout.data / "man/man1/devmint.1": man_page().encode()}


def tree_bitcode(layout: Layout, tree: Path) -> dict[PurePosixPath, bytes]:
    """The bitcode that `devmint generate` wrote, if any, under the major that compiled it."""
    files: dict[PurePosixPath, bytes] = {}
    for name in _generated(tree, "lib"):
        content = (tree / name).read_bytes()
        if not (producer := _PRODUCER.search(content)):
            raise UserError(f"{tree / name} does not say which clang compiled it")
        major = int(producer[1])
        files |= discovery.files_of_major(layout, major)
        files[layout.bitcode / f"llvm-{major}" / name.name] = content
    return files


def _generated(tree: Path, folder: str) -> list[PurePosixPath]:
    names = map(PurePosixPath, (tree / MANIFEST).read_text("utf-8").splitlines())
    return [name for name in names if name.is_relative_to(folder)]
