"""Jinja, which is given finished pieces and decides nothing."""

from collections.abc import Iterable, Sequence
from functools import cache

import jinja2

from .. import __version__, ctext, paths


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(paths.TEMPLATES),
        undefined=jinja2.StrictUndefined,
        autoescape=jinja2.select_autoescape(["html.jinja"]),
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["comment"] = ctext.comment
    environment.globals["version"] = __version__
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)


def commented(definitions: Iterable[tuple[str, Sequence[str]]], gap: str = "\n\n") -> list[str]:
    """Groups (doc, lines) into paragraphs, so that a run with one meaning has one comment."""
    paragraphs: list[tuple[str, list[str]]] = []
    for doc, lines in definitions:
        if not paragraphs or paragraphs[-1][0] != doc:
            paragraphs.append((doc, []))
        paragraphs[-1][1].append("\n".join(lines))
    return [f"{ctext.comment(doc)}\n{gap.join(texts)}" for doc, texts in paragraphs]
