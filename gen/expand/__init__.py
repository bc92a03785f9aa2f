"""Multiplies entries into ops and spellings.

In: a `Spec`.
Out: an `Expansion`, with the types, and the name and signature of every function.
"""

from ..base.problems import Problems
from ..model.axes import Axes
from ..model.expansion import Expansion
from ..model.functions import Api
from ..model.spec import Spec
from ..model.tags import Tags
from ..model.typesys import Types
from .generics import plan_generics
from .ops import declare_ops
from .overloads import OverloadExpander
from .size import check_size
from .wrappers import expand_wrappers


def expand(spec: Spec, problems: Problems) -> Expansion:
    types, tags = Types(spec.entries, problems), Tags(spec.entries, problems)
    axes = Axes(spec.entries, types)
    check_size(spec, axes, problems)
    declared = declare_ops(spec, types, axes, problems)
    overloads = OverloadExpander(spec, types, axes, declared).expand(problems)
    generics = plan_generics(overloads, declared.ops, types, problems)
    compat = [overload for overload in overloads if overload.api is Api.COMPAT]
    wrappers = expand_wrappers(spec, axes, declared, problems)
    return Expansion(types, tags, axes, declared, generics, compat, wrappers)
