"""Plans the type-generic forms: which arguments choose, and which C function each overload is."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from ..base.problems import EntryError, Problems
from ..model.functions import Api, Generic, Op, Overload
from ..model.typesys import Types


def plan_generics(
    overloads: Iterable[Overload], ops: Mapping[str, Op], types: Types, problems: Problems
) -> list[Generic]:
    by_name: dict[str, list[Overload]] = defaultdict(list)
    for overload in overloads:
        if overload.api is Api.GENERIC:
            by_name[overload.name].append(overload)
    taken = {op.symbol for op in ops.values()} | {kind.c_name for kind in types.by_name.values()}
    apart = frozenset(kind.family for kind in types.by_name.values() if kind.family)
    generics = []
    for name, group in by_name.items():
        with problems.at(group[-1].origin):
            generic = _plan(name, group, apart)
            for claimed in dict.fromkeys([name, *generic.wrappers.values()]):
                if claimed in taken:
                    raise EntryError(f"duplicate function: {claimed} is already defined")
                taken.add(claimed)
            generics.append(generic)
    return generics


def _plan(name: str, group: list[Overload], apart: frozenset[str]) -> Generic:
    if len({tuple(pointer for _, pointer in o.signature.shape) for o in group}) > 1:
        raise EntryError(f"the overloads of {name} differ in their number or kind of parameters")
    shapes = [overload.signature.shape for overload in group]
    varying = [place for place, kinds in enumerate(zip(*shapes, strict=True)) if len({*kinds}) > 1]
    for count in range(3):
        chosen_by = tuple(varying[:count])
        if len({tuple(shape[place] for place in chosen_by) for shape in shapes}) == len(group):
            break
    else:
        raise EntryError(f"two arguments do not tell the overloads of {name} apart")
    # Wrappers are named after every type up to the last that chooses.
    named_by = max(chosen_by, default=-1) + 1
    wrappers = {}
    for overload in group:
        signature, op = overload.signature, overload.ops[0][1]
        if not chosen_by or overload.refusals or signature.types != op.signature.types:
            suffixes = dict.fromkeys(kind.name for kind, _ in signature.shape[:named_by])
            wrappers[overload] = "_".join([name, *suffixes])
    return Generic(name, group[0].family, chosen_by, group, wrappers, apart)
