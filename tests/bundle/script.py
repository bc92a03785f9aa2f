"""Lines of shell that run in the bundle, and the files that they need there."""

import shlex
import shutil
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Packer:
    """Copies files from the build cache, `work`, to the bundle's `folder`."""

    work: Path
    folder: Path

    def _word(self, word):
        if not isinstance(word, Path):
            return shlex.quote(word)
        name = "-".join(word.relative_to(self.work).parts)
        if word.is_dir():
            return "."  # for expected results, which the checker works out there
        if not (self.folder / name).exists():
            shutil.copy(word, self.folder / name)
        return f"./{name}"

    def line(self, program):
        return " ".join(map(self._word, program.command))

    def file(self, name, lines):
        (self.folder / name).write_text("".join(f"{line}\n" for line in lines))
        return name

    def printing(self, program, name, lines, through="cat"):
        """A line that succeeds if the program does, and prints these lines."""
        return piped(self.line(program), f"{through} | diff - {self.file(name, lines)}")


def piped(command, reader):
    """A plain pipe would lose the status of the command."""
    return f'printed=$({command}) && printf "%s\\n" "$printed" | {reader}'
