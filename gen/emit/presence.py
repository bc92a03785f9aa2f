"""The macros that say whether a function exists, and those that withhold one."""

from collections.abc import Iterable

from ..c import ctext, declare
from ..model.functions import Op
from ..model.library import Library


def has_macro(name: str, ops: Iterable[Op], library: Library) -> str:
    """Defined unless the device refuses one of `ops`; so both passes of a compile agree."""
    every = list(ops)
    # An overload from a family that stands apart does not take the macro from the usual ones.
    usual = [op for op in every if not library.spec.family[op.family].apart] or every
    names = [op.name for op in usual if op.name in library.refused]
    offered = " && ".join(
        f"!{ctext.device_macro(target)}"
        for target, choices in library.choices.items()
        if names and any(choices[each].refusal is not None for each in names)
    )
    return "\n".join(ctext.conditional([(offered, [f"#define DEVMINT_HAS_{name} 1"])]))


def unless_withheld(name: str, text: str) -> str:
    return f"#ifndef DEVMINT_NO_{name}\n{text}\n#endif"


def refused_on(target: str, library: Library) -> str:
    """The test for where a target's refusals hold. The host pass also reads device code."""
    macro = ctext.target_macro(target)
    return f"{macro} && !DVM_HOST_PASS" if library.spec.target[target].is_host else macro


def refusals(op: Op, library: Library, targets: Iterable[str]) -> list[tuple[str, list[str]]]:
    """(condition, declaration) for where these targets lack the op."""
    branches, in_host_pass = [], []
    for target in targets:
        if (why := library.choices[target][op.name].refusal) is not None:
            message = f"{op.symbol} is unsupported on {target}: {why}"
            lines = declare.refused(op.symbol, op.signature, message)
            branches.append((refused_on(target, library), lines))
            if library.spec.target[target].is_host:
                lines = declare.head("DVM_DEVICE", op.symbol, op.signature, ";")
                in_host_pass = [("DVM_HOST_PASS", lines)]
    return branches + in_host_pass


def refusals_of(name: str, ops: Iterable[Op], library: Library) -> list[tuple[str, str]]:
    """(condition, message) for each target that lacks one of the ops which a function calls."""
    refused = [op.name for op in ops if op.name in library.refused]
    found = []
    for target, choices in library.choices.items() if refused else ():
        reasons = (choices[each].refusal for each in refused)
        if (reason := next((r for r in reasons if r is not None), None)) is not None:
            found.append(
                (refused_on(target, library), f"{name} is unsupported on {target}: {reason}")
            )
    return found
