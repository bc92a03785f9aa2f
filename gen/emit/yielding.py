"""How each overload of compat.h and fill.h yields to a program's own function of its name."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ..model.functions import Overload
from ..model.library import Library
from ..model.spec import PEERS
from ..model.weakness import can_be_weak, contested, is_deduced, weak_among


@dataclass(frozen=True)
class Yielding:
    """`weak` and `modest` say in which sources it is so, by the names of cpp/weak.h.

    Where an overload that the vendor lacks cannot be weak, it is modest: a template that deduces
    its `contested` parameters, and loses a tie to any other.
    """

    weak: str = ""
    modest: str = ""
    contested: frozenset[str] = frozenset()


def _lacks(library: Library, vendor: str, level: int, overload: Overload) -> bool:
    """`level` is a value of __CUDA_ARCH__."""
    return library.peer_row(overload).get(vendor) != "yes" or (
        vendor == "cuda" and level < _first_level(library, overload)
    )


def _first_level(library: Library, overload: Overload) -> int:
    return 10 * int(library.peer_row(overload).get("cuda_from", "").removeprefix("sm_") or 0)


def _sources(in_cuda: bool, in_hip: bool, below: int = 0) -> str:
    if below:
        return f"{'HIP_OR_' * in_hip}BELOW({below})"
    return "ALL" if in_cuda and in_hip else "CUDA" * in_cuda + "HIP" * in_hip


def in_compat(named: Sequence[Overload], library: Library) -> dict[Overload, Yielding]:
    """`named` has every overload of one name."""
    levels = sorted({0, *(_first_level(library, each) for each in named)})
    in_cuda = {n: weak_among(named, partial(_lacks, library, "cuda", n)) for n in levels}
    in_hip = weak_among(named, partial(_lacks, library, "hip", 0))

    def yielding(overload: Overload) -> Yielding:
        strong_from = next((n for n in levels if overload not in in_cuda[n]), None)
        weak = _sources(strong_from is None, overload in in_hip, strong_from or 0)
        choices = frozenset(contested(overload, named))
        is_template = any(is_deduced(overload, p) for p in overload.signature.parameters)
        if not can_be_weak(overload) or is_template:
            return Yielding(weak, "", choices)
        cuda = strong_from == 0 and _lacks(library, "cuda", levels[-1], overload)
        hip = overload not in in_hip and _lacks(library, "hip", 0, overload)
        return Yielding(weak, _sources(cuda, hip), choices)

    return {overload: yielding(overload) for overload in named}


def weak_in_fill(named: Sequence[Overload], library: Library) -> list[Overload]:
    """fill.h does not know the vendor, but a weak overload is harmless beside one that has it."""
    weak = [weak_among(named, partial(_lacks, library, vendor, 0)) for vendor in PEERS]
    return [
        overload
        for overload in named
        if any(overload in each for each in weak)
        and not any(is_deduced(overload, p) for p in overload.signature.parameters)
    ]
