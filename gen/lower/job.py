"""What the function for one kind of lowering is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..base.problems import Origin, UnknownNameError
from ..model.axes import Scope
from ..model.entries import Lowering
from ..model.expansion import Expansion
from ..model.functions import Claim, Op
from ..model.spec import Spec

EXTERN_PREFIX = "dvm_extern_"


@dataclass(frozen=True, slots=True)
class Row:
    """A lowering as it is written, with the ops that its entry can name."""

    spec: Spec
    expansion: Expansion
    ops: Mapping[str, Op]
    origin: Origin
    lowering: Lowering
    kind: str


class Job(NamedTuple):
    """A row for one op. `detail` is the value of the row's kind, filled in."""

    row: Row
    op: Op
    scope: Scope
    detail: str

    def fill(self, text: str) -> str:
        return self.row.expansion.axes.fill(text, self.scope)

    def tag(self, text: str) -> str:
        return self.row.spec.shadows.meant("feature", self.fill(text), self.row.origin)

    def callee(self, name: str) -> Op:
        if name not in self.row.ops:
            raise UnknownNameError("op", name, self.row.ops)
        return self.row.ops[name]


class Code(NamedTuple):
    """`claim` holds where the row does not say otherwise."""

    lines: Sequence[str]
    claim: Claim
    calls: Sequence[str] = ()
    start: Origin | None = None
