"""Which forms of expression a set of headers takes, between each of its classes and other types."""

import itertools
import re

from ..harness.targets import DEVICE_ONLY
from ..harness.tools import run

NUMBERS = ("bool", "char", "short", "int", "unsigned", "long", "unsigned long long")
NUMBERS += ("float", "double", "float2", "double2", "float4")
# a and b are variables, of the types A and B.
FORMS = {
    "A a = b": "takes<A>(b)",
    "A(b)": "static_cast<A>(b)",
    "a = b": "a = b",
    "a = volatile b": "a = static_cast<volatile B &>(b)",
    "volatile a = b": "static_cast<volatile A &>(a) = b",
    "A(b, b)": "A{b, b}.x",
    **{form: form for form in ("a + b", "a += b", "a * b", "a == b", "a < b")},
}
ALONE = ("-a", "++a", "a++", "!a", "a.x", "a.y", "a.__x", "a.data", "a.data.x", "a.x.x")
PRELUDE = """
template <class T> __device__ void takes(T);
template <class T> struct derived : T {};
template <class T> struct convertible { __device__ operator T() const; };
"""


def _pairs(own, more):
    kin = [f"{how}<{name}>" for how in ("derived", "convertible") for name in own]
    others = [*NUMBERS, *more]
    return [
        *itertools.product(own, [*own, *others, *kin]),
        *itertools.product(others, own),
    ]


def taken(command, includes, own, more=()):
    """The set of (form, A, B) that compile in device code."""
    expressions = FORMS | {form: form for form in ALONE}
    probes = [(form, a, b) for a, b in _pairs(own, more) for form in FORMS]
    probes += [(form, a, a) for a in own for form in ALONE]
    lines = [includes, PRELUDE]
    for number, expression in enumerate(expressions.values()):
        lines += [
            f"template <class A, class B> __device__ auto form_{number}(A &a, B &b, int)"
            f" -> decltype(void({expression}), 'y');",
            f"template <class A, class B> __device__ long form_{number}(A &, B &, long);",
        ]
    numbers = {form: number for number, form in enumerate(expressions)}
    tests = (
        f"sizeof(form_{numbers[form]}(*({a} *)0, *({b} *)0, 0)) == 1 ? 'y' : 'n',"
        for form, a, b in probes
    )
    lines += ["__global__ void k(const char **out) { static const char verdicts[] = {", *tests]
    lines += ["0}; *out = verdicts; }"]
    flags = [DEVICE_ONLY, "-std=c++17", "-w", "-S", "-emit-llvm", "-o", "-", "-"]
    (verdicts,) = re.findall(r'c"([yn]+)\\00"', run(*command, *flags, input="\n".join(lines)))
    return {probe for probe, verdict in zip(probes, verdicts, strict=True) if verdict == "y"}
