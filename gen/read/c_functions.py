"""Splits a file of bodies into its functions: one FN, or any number of FN_name."""

import re
from dataclasses import dataclass

from ..base.c_syntax import COMMENT, LITERAL
from ..base.problems import EntryError

_TOKEN = re.compile(rf"({COMMENT}|{LITERAL}|\w+)", re.DOTALL)
_NOT_CODE = re.compile(rf"{COMMENT}|{LITERAL}", re.DOTALL)
_COMMENTS = re.compile(rf"(?:\s|{COMMENT})*+", re.DOTALL)
_PROTOTYPE = re.compile(r"[^{};/#]*(?=\{)")
_NAME = re.compile(r"\bFN(?:_(\w+))?(?=\s*\()")
_BRACE = re.compile(r"[{}]")


@dataclass(frozen=True)
class Function:
    """`summary` is the first sentence of its opening comment. Its prototype calls it FN."""

    summary: str
    prototype: list[str]
    inside: list[str]
    line: int  # on which `inside` starts


def split_functions(file: str, text: str) -> dict[str, Function]:
    """By what follows FN_ in their names; a plain FN has the empty name."""

    def fault(offset: int, cause: str) -> EntryError:
        line = text.count("\n", 0, offset) + 1
        return EntryError(f"{file}:{line}: {cause}", file)

    rule = "the file must hold one function, named FN, or functions named FN_name, and nothing else"
    code = _NOT_CODE.sub(lambda found: " " * len(found[0]), text)
    functions: dict[str, Function] = {}
    spans = []
    end = 0
    while (start := _after_comments(text, end)) < len(text) or not functions:
        prototype = _PROTOTYPE.match(text, start)
        named = _NAME.search(prototype[0]) if prototype else None
        closing = _closing_brace(code, prototype.end()) if prototype else None
        if not (prototype and named and closing):
            raise fault(start, rule)
        name = named[1] or ""
        if name in functions:
            raise fault(start, f"a second function named {named[0]}")
        if functions and "" in (name, *functions):
            raise fault(start, rule)
        comments = _last_group(text[end:start]) if name else text[end:start]
        inside = text[prototype.end() + 1 : closing].strip("\n").rstrip()
        head = _NAME.sub("FN", prototype[0])
        line = text.count("\n", 0, text.find(inside, prototype.end())) + 1
        parts = _TOKEN.split(head), _TOKEN.split(inside)
        functions[name] = Function(_summary(comments), *parts, line)
        spans.append((prototype.end(), closing))
        end = closing + 1
    for call in (call for span in spans for call in _NAME.finditer(code, *span)):
        if call[1] in functions:
            raise fault(
                call.start(), f"{call[0]} is a body, not a function; call an op as dvm_NAME"
            )
    return functions


def _after_comments(text: str, start: int) -> int:
    skipped = _COMMENTS.match(text, start)
    return skipped.end() if skipped else start


def _closing_brace(code: str, opening: int) -> int | None:
    depth = 0
    for brace in _BRACE.finditer(code, opening):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return None


def _last_group(comments: str) -> str:
    """A blank line sets off a comment on the file, or on a part of it."""
    gaps = _NOT_CODE.sub(lambda found: "x" * len(found[0]), comments)
    blanks = [blank.end() for blank in re.finditer(r"\n\s*\n", gaps)]
    return comments[max(blanks, default=0) :]


def _summary(comments: str) -> str:
    words = " ".join(re.sub(r"/\*+|\*/|^\s*(?://|\*)", " ", comments, flags=re.MULTILINE).split())
    return re.split(r"(?<=\.) ", words)[0]
