"""The built-in names that overlays have taken. What had one lives on as built_in_NAME."""

import re
from dataclasses import dataclass, field

from ..base.problems import Origin

_C_NAME = re.compile(r"\b(?:dvm|DVM_FEATURE)_\w+")


def moved_aside(name: str) -> str:
    return f"impl_built_in_{name}" if name.startswith("impl_") else f"built_in_{name}"


@dataclass
class Shadows:
    """`names` has those of each kind, such as "type" or "op"."""

    names: dict[str, set[str]] = field(default_factory=dict)
    _in_c: dict[str, str] = field(default_factory=dict)

    def add(self, kind: str, name: str) -> None:
        self.names.setdefault(kind, set()).add(name)
        if kind == "feature":
            self._in_c[f"DVM_FEATURE_{name.upper()}"] = f"DVM_FEATURE_{moved_aside(name).upper()}"
        elif kind in ("type", "op", "generic"):
            self._in_c[f"dvm_{name}"] = f"dvm_{moved_aside(name)}"

    def has(self, kind: str, name: str) -> bool:
        return name in self.names.get(kind, ())

    def meant(self, kind: str, name: str, origin: Origin | None = None) -> str:
        """What a name stands for in a file, which by default is a built-in one."""
        is_moved = self.has(kind, name) and (origin is None or origin.built_in)
        return moved_aside(name) if is_moved else name

    def in_c(self, text: str) -> str:
        """Built-in C, with the names under which its own types and functions live on."""
        return (
            _C_NAME.sub(lambda name: self._in_c.get(name[0], name[0]), text) if self._in_c else text
        )
