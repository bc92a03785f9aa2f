"""Reads the text files that users write, however their editor saved them."""

import codecs
import stat
from pathlib import Path

from . import limits
from .problems import EntryError


def read_text(path: Path, most_bytes: int = limits.FILE_BYTES) -> str:
    """The file as text with \\n line ends: UTF-8, or UTF-16 where a byte order mark says so."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise EntryError("is a directory, not a file")
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise EntryError(f"cannot be read: {error.strerror}") from None
    if len(data) > most_bytes:
        raise EntryError(f"is over the limit of {most_bytes // 2**20} MiB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise EntryError(f"line {line} is not UTF-8; save the file as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
