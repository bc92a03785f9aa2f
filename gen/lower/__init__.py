"""Makes C of each lowering, and chooses among an op's lowerings for each target.

In: a `Spec` and its `Expansion`.
Out: a `Library`.
"""

from dataclasses import replace

from ..base.problems import Problems
from ..model.expansion import Expansion
from ..model.library import Library
from ..model.spec import Spec
from .choose import check_family_cycles, choose
from .exports import lower_exports
from .ops import lower_ops
from .preludes import compat_preludes, place_preludes


def lower(spec: Spec, expansion: Expansion, problems: Problems) -> Library:
    entries, tags, ops = spec.entries, expansion.tags, expansion.declared.ops
    preludes = place_preludes(spec, tags, problems)
    faulty = lower_ops(spec, expansion, problems)
    library = Library(
        spec=entries,
        types=expansion.types,
        tags=tags,
        families=sorted(entries.family),
        ops=ops,
        converters=expansion.declared.converters,
        generics=expansion.generics,
        compat=expansion.compat,
        wrappers=expansion.wrappers,
        choices={target: choose(ops, target, tags, faulty, problems) for target in entries.target},
        preludes=preludes,
        compat_preludes=compat_preludes(spec),
        peers=spec.peers,
        shadows=spec.shadows,
        costs=spec.costs,
        peer_names=spec.peer_names if expansion.compat else (),
    )
    check_family_cycles(library, problems)
    problems.raise_if_any()
    return replace(library, dropins=lower_exports(spec, expansion, library, problems))
