"""Fills the skeletons of the headers."""

from collections.abc import Iterable, Sequence

from ..base import paths, templates
from ..c import ctext


def render(template: str, **values: object) -> str:
    environment = templates.environment(paths.HEADERS)
    environment.filters["comment"] = ctext.comment
    return environment.get_template(f"{template}.jinja").render(values)


def commented(definitions: Iterable[tuple[str, Sequence[str]]], gap: str = "\n\n") -> list[str]:
    """Groups (doc, lines) into paragraphs, so that a run with one meaning has one comment."""
    paragraphs: list[tuple[str, list[str]]] = []
    for doc, lines in definitions:
        if not paragraphs or paragraphs[-1][0] != doc:
            paragraphs.append((doc, []))
        paragraphs[-1][1].append("\n".join(lines))
    return [f"{ctext.comment(doc)}\n{gap.join(texts)}" for doc, texts in paragraphs]
