"""Reads the C++ that a [[wrapper]] states. Nothing but names and types gets through."""

import re

from ..base.problems import EntryError
from ..model.functions import CppParameter

_TYPE = r"[A-Za-z_][\w:<>, ]*?(?: (?:\*|&&?))?(?:\.\.\.)?"
_SIGNATURE = re.compile(rf"({_TYPE})\((.*)\)", re.ASCII)
_PARAMETER = re.compile(rf"({_TYPE}) ?\b([A-Za-z]\w*)(?: = ([\w:<>]+(?:\(\))?))?", re.ASCII)


def _split(text: str) -> list[str]:
    """At the commas outside angle brackets."""
    parts: list[str] = []
    for piece in text.split(", ") if text else ():
        if parts and parts[-1].count("<") != parts[-1].count(">"):
            parts[-1] += f", {piece}"
        else:
            parts.append(piece)
    return parts


def parameters_in(text: str, key: str) -> tuple[CppParameter, ...]:
    """Those of a function or of a template."""
    parts = [_PARAMETER.fullmatch(part) for part in _split(text)]
    if not all(parts) or text.count("<") != text.count(">"):
        raise EntryError(f"{text!r} is no list such as 'const void *p, int n = 0'", key)
    return tuple(CppParameter(*part.groups("")) for part in parts if part)


def signature_in(text: str) -> tuple[str, tuple[CppParameter, ...]]:
    whole = _SIGNATURE.fullmatch(text)
    if not whole:
        raise EntryError(f"{text!r} is no signature such as 'int(const void *p)'", "sigs")
    return whole[1], parameters_in(whole[2], "sigs")
