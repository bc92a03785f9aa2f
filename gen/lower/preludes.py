"""Decides which of a family's preludes each target's header has."""

from ..base.problems import EntryError, Problems
from ..model.spec import Spec
from ..model.tags import Tags


def place_preludes(spec: Spec, tags: Tags, problems: Problems) -> dict[tuple[str, str], list[str]]:
    """Their text, by family and target."""
    placed: dict[tuple[str, str], list[str]] = {}
    for family, preludes in spec.preludes.items():
        for prelude, pasted in preludes:
            with problems.at(spec.entries.family[family].origin):
                tags.check(prelude.when)
                if any(map(tags.is_feature, prelude.when)):
                    raise EntryError(
                        "a prelude holds for whole targets, not features", prelude.file
                    )
                for target in spec.entries.target:
                    if tags.open_conditions(prelude.when, target) is not None:
                        placed.setdefault((family, target), []).append(pasted.text)
    # Two released files may have become one.
    return {key: list(dict.fromkeys(texts)) for key, texts in placed.items()}
