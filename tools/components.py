"""What is installed, in two components that share no file."""

import re
from pathlib import PurePosixPath

from gen.base.problems import UserError
from gen.write.output import MANIFEST

from . import discovery
from .layout import Layout
from .probe import probed
from .step import OUT


def headers(layout: Layout) -> dict[PurePosixPath, bytes]:
    """Everything that is the same for every LLVM major."""
    files = discovery.shared_files(layout)
    for name in map(PurePosixPath, (OUT / MANIFEST).read_text("utf-8").splitlines()):
        if name.is_relative_to("include"):
            files[layout.include / name.relative_to("include")] = (OUT / name).read_bytes()
    for table in ("api.csv", "api.html"):
        files[layout.data / "devmint" / table] = (OUT / table).read_bytes()
    return files


def bitcode(layout: Layout) -> dict[PurePosixPath, bytes]:
    """Everything that belongs to the LLVM major of this build."""
    major = probed().major
    files = discovery.files_of_major(layout, major)
    for path in sorted((OUT / "lib").glob("devmint-*.bc")):
        content = path.read_bytes()
        # `devmint generate --bitcode` writes here too, perhaps with another clang.
        producer = re.search(rb"clang version (\d+)", content)
        if producer and int(producer[1]) != major:
            raise UserError(
                f"{path} is from clang {int(producer[1])}, but this build uses clang {major}; "
                "remove it and try again"
            )
        files[layout.bitcode / f"llvm-{major}" / path.name] = content
    return files
