"""Which of compat.h's overloads must lose to a program's own function: those that its vendor lacks.

A program that compiles on the vendor's headers may define such a function in any form. A *weak*
overload takes each argument through a class, and so loses to every other function that fits.
"""

from collections.abc import Callable, Sequence

from .functions import Overload
from .typesys import Parameter


def can_be_weak(overload: Overload) -> bool:
    entry = overload.entry
    return (
        entry.origin.built_in
        and overload.name.isidentifier()
        and bool(overload.signature.parameters)
        and not (entry.libc or entry.promotes or entry.exact)
    )


def is_deduced(overload: Overload, parameter: Parameter) -> bool:
    """Whether it is a template's parameter, which takes no argument that needs converting."""
    entry = overload.entry
    is_exact = entry.exact if isinstance(entry.exact, bool) else parameter.name in entry.exact
    is_wide = parameter.type.attributes.get("width") == 64
    return is_exact or (parameter.name in entry.by_size and is_wide)


def _might_take(rival: Overload, overload: Overload) -> bool:
    """Whether the arguments that are meant for `overload` might convert to those of `rival`."""

    def converts(given: Parameter, wanted: Parameter) -> bool:
        a, b = given.type, wanted.type
        if (a, given.pointer) == (b, wanted.pointer):
            return True
        are_apart = given.pointer or wanted.pointer or a.is_vector or b.is_vector
        return not (are_apart or (a.is_struct and b.is_struct) or is_deduced(rival, wanted))

    given, wanted = overload.signature.parameters, rival.signature.parameters
    return len(given) == len(wanted) and all(map(converts, given, wanted))


def rivals(overload: Overload, named: Sequence[Overload]) -> list[Overload]:
    return [other for other in named if other is not overload and _might_take(other, overload)]


def contested(overload: Overload, named: Sequence[Overload]) -> set[str]:
    """The parameters by which a call must choose between it and its rivals."""
    return {
        own.name
        for rival in rivals(overload, named)
        for own, other in zip(
            overload.signature.parameters, rival.signature.parameters, strict=True
        )
        if own.type is not other.type and not is_deduced(overload, own)
    }


def weak_among(named: Sequence[Overload], is_lacking: Callable[[Overload], bool]) -> set[Overload]:
    """One whose arguments a stronger rival might take cannot be weak, since it would lose those."""
    weak = {each: rivals(each, named) for each in named if can_be_weak(each) and is_lacking(each)}
    while exposed := [each for each, others in weak.items() if not weak.keys() >= {*others}]:
        for each in exposed:
            del weak[each]
    return {*weak}
