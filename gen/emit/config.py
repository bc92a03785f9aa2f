"""config.h, which finds the target and the features, and types.h."""

from collections.abc import Callable, Iterable

from .. import __version__
from ..c import ctext
from ..model.entries import FeatureEntry
from ..model.library import Library
from ..model.typesys import Type
from .render import render


def _any_defined(macros: Iterable[str]) -> str:
    return " || ".join(f"defined({macro})" for macro in macros)


def _wrapped(condition: str) -> str:
    """A condition, continued on further lines where it is long."""
    lines = [""]
    for word in condition.split(" "):
        if len(lines[-1]) + len(word) > ctext.WIDTH - 10 and word not in ("&&", "||"):
            lines.append("   ")
        lines[-1] += " " + word
    return " \\\n".join(lines).lstrip()


def _feature_test(feature: FeatureEntry) -> str:
    parts = [ctext.target_macro(feature.target)] if feature.target else []
    if feature.any_of:
        either = _any_defined(feature.any_of)
        parts.append(f"({either})" if len(feature.any_of) > 1 else either)
    parts += [f"!defined({macro})" for macro in feature.none_of]
    parts += [f"defined({macro}) && {macro} >= {low}" for macro, low in feature.at_least.items()]
    return _wrapped(" && ".join(parts))


def _selectors(
    library: Library, macro: Callable[[str], str], also: list[str]
) -> list[dict[str, str]]:
    """For each target, a test that holds if it is the first to be detected."""
    selectors: list[dict[str, str]] = []
    for name, target in sorted(library.spec.target.items(), key=lambda item: item[1].is_host):
        parts = [f"!{earlier['macro']}" for earlier in selectors]
        if target.detect:
            parts = [f"({_any_defined(target.detect)})", *also, *parts]
        test = _wrapped(" && ".join(parts))
        selectors.append({"macro": macro(name), "doc": target.doc or name, "test": test})
    return selectors


def config_header(library: Library) -> str:
    spec = library.spec
    # A CPU's macros are also defined in the device pass, and a GPU's in the host pass.
    targets = _selectors(library, ctext.target_macro, ["!DVM_HOST_PASS"])
    devices = _selectors(library, ctext.device_macro, [])
    features = [
        {"macro": ctext.feature_macro(name), "test": _feature_test(feature)}
        for name, feature in spec.feature.items()
    ]
    optional = sorted({tag for kind in library.types.by_name.values() for tag in kind.entry.when})
    return render(
        "config.h",
        numbers=__version__.split("."),
        targets=targets,
        devices=devices,
        no_device=devices[-1]["macro"],
        device_names=", ".join(name for name, target in spec.target.items() if not target.is_host),
        emitted=" || ".join(map(ctext.target_macro, library.choices)),
        emitted_names=", ".join(library.choices),
        features=features,
        optional=[{"test": ctext.feature_macro(tag), "macro": if_macro(tag)} for tag in optional],
    )


def if_macro(feature: str) -> str:
    """The macro that keeps its arguments only where `feature` holds."""
    return f"DVM_IF_{feature.upper()}"


def with_macro(group: str) -> str:
    """The macro that keeps its arguments only after the header of this type."""
    return f"DVM_WITH_TYPE_{group.upper()}"


def id_macro(kind: Type) -> str:
    return f"DVM_ID_{kind.name.upper()}"


def only_if(features: Iterable[str], text: str) -> str:
    for feature in features:
        text = f"{if_macro(feature)}({text})"
    return text


def vector_struct(kind: Type, name: str, lane: str) -> dict[str, str]:
    """Vectors of two and four are aligned as a whole, up to 16 bytes."""
    alignment = f"DVM_VECTOR_ALIGNED({lane}, {kind.count}) " if kind.count in (2, 4) else ""
    return {"name": name, "alignment": alignment, "lane": lane, "members": ", ".join(kind.lanes)}


def types_header(library: Library) -> str:
    types = library.types
    every = list(types.by_name.values())
    structs = [kind for kind in every if kind.entry.storage and not kind.is_vector]
    natives: dict[str, list[str]] = {}
    for kind in structs:
        lane = kind.scalar
        if lane.entry.native:
            name = f"dvm_native_{kind.name}"
            line = f"__extension__ typedef {lane.entry.native} {name};"
            if kind.lane:
                size = f"sizeof({kind.c_name})"
                line = (
                    f"typedef dvm_native_{lane.name} {name} __attribute__((vector_size({size})));"
                )
            natives.setdefault(ctext.all_features(lane.entry.native_when), []).append(line)
    # _Generic sees a typedef as the spelling that it stands for, and an enum as an integer.
    values = [kind for kind in every if not kind.is_void and not kind.is_vector]
    used = {kind for g in library.generics for o in g.overloads for kind in o.signature.types}
    numbered = [kind for kind in values if kind in used or not (kind.is_struct or kind.is_opaque)]
    distinct = [k for k in numbered if not (k.entry.typedef_of or k.entry.values or k.alias_of)]

    def associations(promote: bool) -> list[str]:
        lines = []
        for kind in distinct:
            result = types[kind.entry.promotes_to or kind.name] if promote else kind
            lines.append(only_if(kind.entry.when, f"{kind.c_name}: {id_macro(result)},"))
        return lines

    def struct(kind: Type) -> dict[str, str]:
        return {
            "name": kind.c_name,
            "doc": kind.entry.doc or f"The {kind.name} type.",
            "storage": types[kind.entry.storage or ""].c_name,
            "lane": kind.scalar.c_name,
        }

    return render(
        "types.h",
        scalars=[kind for kind in values if kind.entry.c and not kind.entry.same_as],
        structs=[struct(kind) for kind in structs if not kind.lane],
        pairs=[struct(kind) for kind in structs if kind.lane],
        doubled=[
            {"name": k.c_name, "doc": k.entry.doc or k.name, "half": types[k.entry.halves].c_name}
            for k in every
            if k.entry.halves
        ],
        vectors=[
            vector_struct(kind, kind.c_name, types[kind.scalar.fixed()].c_name)
            for kind in every
            if kind.is_vector and "width" in kind.attributes
        ],
        enums=[
            {
                "name": kind.c_name,
                "doc": kind.entry.doc or f"The values of {kind.name}.",
                "constants": [
                    f"{kind.constant(name)} = {n}" for name, n in kind.entry.values.items()
                ],
            }
            for kind in every
            if kind.entry.values
        ],
        natives=["\n".join(ctext.conditional([branch])) for branch in natives.items()],
        ids=[(id_macro(kind), number) for number, kind in enumerate(distinct, start=2)]
        + [
            (id_macro(kind), f"DVM_ID_OF(({kind.c_name})0)")
            for kind in numbered
            if kind not in distinct
        ],
        switches=sorted(
            {
                with_macro(g.waits_for(o))
                for g in library.generics
                for o in g.overloads
                if g.waits_for(o)
            }
        ),
        id_of=associations(promote=False),
        promoted_id_of=associations(promote=True),
    )
