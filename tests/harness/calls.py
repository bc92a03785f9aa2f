"""Writes the kernels that call a list of functions, and the plan by which the checker judges them.

kernels/calls.h surrounds the kernels, and checker/plan.c reads the plan.
"""

from dataclasses import dataclass

from .cache import written
from .programs import Module
from .tools import ROOT

OPERATORS = {
    "operator_add": "+", "operator_sub": "-", "operator_mul": "*", "operator_div": "/",
    "operator_neg": "-", "operator_eq": "==", "operator_ne": "!=", "operator_lt": "<",
    "operator_le": "<=", "operator_gt": ">", "operator_ge": ">=",
}  # fmt: skip


@dataclass(frozen=True)
class Entry:
    """One function: the C statements that call it, and its line of the plan."""

    statements: str
    plan: str
    is_atomic: bool = False


def plan_line(judge, name, reference, arguments, results, *more):
    words = [judge, name, reference, len(arguments), *arguments, len(results), *results, *more]
    return " ".join(map(str, words)) + "\n"


def _expression(function):
    passed = [
        f"get_{kind}({place})" if kind.endswith("_out") else f"get_{kind}(row[{place}])"
        for place, kind in enumerate(function.arguments)
    ]
    if sign := OPERATORS.get(function.name):
        return f"({''.join(passed[:-1])} {sign} {passed[-1]})"
    return f"{function.name}({', '.join(passed)})"


def _atomic_statements(function):
    kind = function.result
    passed = [f"get_{kind}(expected)"] * (function.reference == "_cas") + [f"get_{kind}(value)"]
    passed += [f"AT_{function.scope}"] * ("_explicit" in function.name)
    return f"CALL_ATOMIC({function.name}, {kind}, {', '.join(passed)})"


def entry_of(function):
    """For a function of a family's list."""
    described = (function.name, function.reference, function.arguments, [function.result])
    plan = plan_line(function.judge, *described, *function.scope.split())
    if function.judge == "atomic":
        return Entry(_atomic_statements(function), plan, is_atomic=True)
    stores = any(kind.endswith("_out") for kind in function.arguments)
    macro = "CALL_WITH_OUTPUTS" if stores else "CALL"
    return Entry(f"{macro}({function.result}, {_expression(function)})", plan)


def _source(header, entries):
    def cases(macro, of_atomics):
        numbers = [n for n, entry in enumerate(entries) if entry.is_atomic == of_atomics]
        return f"#define {macro}(X) {' '.join(f'X({number})' for number in numbers)}"

    lines = [header, f'#include "{ROOT}/tests/kernels/calls.h"']
    for number, entry in enumerate(entries):
        head = "ATOMIC_ENTRY" if entry.is_atomic else "VALUE_ENTRY"
        lines.append(f"{head}({number}) {{ {entry.statements} }}")
    lines += [cases("EACH_VALUE", False), f"#define FUNCTION_COUNT {len(entries)}"]
    lines += [cases("EACH_ATOMIC", True)] * any(entry.is_atomic for entry in entries)
    return "\n".join([*lines, f'#include "{ROOT}/tests/kernels/dispatch.h"\n'])


def module_of(work, name, header, entries, **traits):
    """`header` is the text that starts the source, and `traits` are those of a Module."""
    source = written(work, f"{name}.c", _source(header, entries))
    plan = written(work, f"{name}.plan", "".join(entry.plan for entry in entries))
    return Module(name, source, plan=plan, **traits)
