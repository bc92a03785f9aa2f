"""How the generator says that its input is wrong."""

import difflib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

OUT_OF_MEMORY = "devmint: out of memory\n"


class UserError(Exception):
    """Something the user can mend. The command prints it and exits, with no traceback."""


class EntryError(UserError):
    """A fault whose entry the catcher knows. `near` is text by which to find its line."""

    def __init__(self, cause: str, near: str = "") -> None:
        super().__init__(cause)
        self.near = near


class UnknownNameError(EntryError):
    """A name that is not among those defined."""

    def __init__(self, kind: str, name: str, known: Iterable[str]) -> None:
        super().__init__(f"unknown {kind} {name!r}{suggestion(name, known)}", near=name)


def suggestion(name: str, known: Iterable[str]) -> str:
    """The closest known name as a clause, or all of them if they are few."""
    choices = sorted(set(known) - {name})
    if close := difflib.get_close_matches(name, choices, n=1, cutoff=0.55):
        return f"; did you mean {close[0]!r}?"
    return f"; expected one of {', '.join(choices)}" if 0 < len(choices) <= 16 else ""


@dataclass(frozen=True)
class Origin:
    """Where an entry stands. `text` is its lines, from `line` on."""

    file: Path
    line: int = 0
    entry: str = ""
    text: tuple[str, ...] = field(default=(), compare=False, repr=False)
    built_in: bool = False

    def line_of(self, near: str) -> int:
        """The line of the key `near`, or the first that holds it as a word, or else the first."""
        word = re.escape(near)
        for pattern in (rf"^\s*{word}\s*=", rf"(?<!\w){word}(?!\w)") if near else ():
            for offset, line in enumerate(self.text):
                if re.search(pattern, line) and not line.lstrip().startswith("#"):
                    return self.line + offset
        return self.line

    def place(self, near: str = "") -> str:
        """file:line, relative to the working directory where that is shorter."""
        here = Path.cwd()
        file = self.file.relative_to(here) if self.file.is_relative_to(here) else self.file
        return f"{file}:{self.line_of(near)}" if self.line else str(file)


class Problems:
    """Collects faults, so that one run reports them all."""

    def __init__(self) -> None:
        self._messages: dict[str, None] = {}
        self._broken: list[re.Pattern[str]] = []

    def __len__(self) -> int:
        return len(self._messages)

    def add(self, origin: Origin, cause: str, near: str = "") -> None:
        entry = f" {origin.entry}:" if origin.entry else ""
        self._messages[f"{origin.place(near)}:{entry} {cause}"] = None

    def mark_broken(self, name: str) -> None:
        """Notes that a faulty entry would have defined `name`, so that uses are not blamed."""
        parts = map(re.escape, re.split(r"(?:\{[^{}]*\})+", name, maxsplit=4))
        self._broken.append(re.compile(r"(?:dvm_)?" + r"\w*".join(parts)))

    @contextmanager
    def at(self, origin: Origin, defines: str = "") -> Iterator[None]:
        """Records a fault raised in the block, and carries on after it."""
        try:
            yield
        except EntryError as error:
            follows_from_another = isinstance(error, UnknownNameError) and any(
                pattern.fullmatch(error.near) for pattern in self._broken
            )
            if not follows_from_another:
                self.add(origin, str(error), error.near)
            if defines:
                self.mark_broken(defines)

    def raise_if_any(self) -> None:
        if self._messages:
            raise UserError("\n".join(self._messages))
