"""Finds each function of a type that the library has, with its inputs and right answers."""

from collections.abc import Iterator

from ..model.library import Library
from .conversions import conversions
from .inputs import tuples
from .maths import maths
from .memory import memory
from .numbers import Integer, Kind, Number, Pack, ieee
from .packs import packed
from .rows import Call, Wanted, function
from .values import values

_OF_C: list[Kind] = [
    ieee("f32", 8, 23),
    ieee("f64", 11, 52),
    *(Integer(f"{sign}{bits}", bits, sign == "i") for bits in (8, 16, 32, 64) for sign in "iu"),
]


class Catalog:
    """The types, as their rows alone describe them."""

    def __init__(self, library: Library) -> None:
        self._library, spec = library, library.spec
        self.kinds: dict[str, Kind] = {kind.name: kind for kind in _OF_C}
        self.kinds |= {name: Number(name, row) for name, row in spec.floats.items()}
        self.kinds |= {name: Integer(name, row.width, row.sign) for name, row in spec.ints.items()}
        self._packs = [
            Pack(each.name, self.kinds[each.group], int(each.attributes["count"]), each.lanes)
            for each in library.types.by_name.values()
            if each.group in self.kinds and "count" in each.attributes
        ]

    def calls_for(self, name: str) -> list[Call]:
        """Those of a type and of its packed forms. An overlay's own ops mean what it likes."""
        ops = self._library.ops
        wanted = {each.stem: each for each in self._wanted(self.kinds[name])}
        return [
            each.case().call(stem, each.form)
            for stem, each in wanted.items()
            if stem in ops and ops[stem].origin.built_in
        ]

    def _wanted(self, kind: Kind) -> Iterator[Wanted]:
        for pack in self._packs:
            if pack.lane is kind and not self._library.types[pack.name].is_vector:
                yield from packed(pack, self._packs)
                yield from memory(pack)
        if kind in _OF_C:
            return
        for other in self.kinds.values():
            yield from conversions(kind, other, other in _OF_C)
            yield from conversions(other, kind, is_to_c=False)
        yield from (Wanted(f"{stem}_{kind.name}", case) for stem, case in values(kind).items())
        yield from memory(kind)
        if isinstance(kind, Number):
            yield Wanted(f"{kind.name}_to_bool", lambda: function(kind, tuples(kind, 1), bool))
            yield from maths(kind)
