"""Decides which of a family's preludes each target's header has."""

from dataclasses import replace

from ..base.problems import Problems
from ..c import ctext
from ..model.spec import Pasted, Spec
from ..model.tags import Tags


def _as_meant(pasted: Pasted, spec: Spec) -> Pasted:
    return replace(pasted, text=spec.shadows.in_c(pasted.text)) if pasted.built_in else pasted


def compat_preludes(spec: Spec) -> dict[str, list[Pasted]]:
    every = spec.compat_preludes.items()
    return {family: [_as_meant(file, spec) for file in files] for family, files in every}


def place_preludes(
    spec: Spec, tags: Tags, problems: Problems
) -> dict[tuple[str, str], list[Pasted]]:
    """By family and target. One that needs features is inside an #if."""
    placed: dict[tuple[str, str], dict[str, Pasted]] = {}
    for family, preludes in spec.preludes.items():
        for prelude, pasted in preludes:
            with problems.at(spec.entries.family[family].origin):
                tags.check(prelude.when)
                for target in spec.entries.target:
                    if (needs := tags.open_conditions(prelude.when, target)) is not None:
                        branch = ctext.all_features(needs), [_as_meant(pasted, spec).text]
                        text = "\n".join(ctext.conditional([branch]))
                        # Two released files may have become one.
                        placed.setdefault((family, target), {}).setdefault(
                            text, replace(pasted, text=text)
                        )
    return {key: list(files.values()) for key, files in placed.items()}
