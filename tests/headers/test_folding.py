"""The templates that stand in for long sets of overloads act as those do.

Before C++17 the headers have the plain overloads, so there the language itself gives the answers."""

import itertools
import re

import pytest

from ..harness import vendors
from ..harness.syntax import COMPAT, compiler
from ..harness.targets import DEVICE_ONLY, SINGLE_SOURCE
from ..harness.tools import INCLUDE, OUT, WARNINGS, run

PLAIN, FOLDED = "-std=c++14", "-std=c++17"
HEADERS = ("compat/base.h", "compat/extra-base.h", "atomic.h")
CLASSES = """
struct Derived : float4 {};
struct Unrelated { int x; };
template <class T> struct Both { __device__ operator T *(); __device__ operator const T *() const; };
template <class T> struct Mutable { __device__ operator T *(); };
struct Either { __device__ operator short *() const; __device__ operator long *() const; };
enum Small : short {};
"""
POINTERS = [
    *(f"{cell} *" for cell in ("char", "short", "long", "long long", "float", "float4", "__half")),
    *("const short *", "volatile short *", "bool *", "void *", "Small *", "int **", "short (&)[2]"),
    *("Derived *", "const Derived *", "Unrelated *", "int", "Unrelated"),
    *("Both<short>", "Both<long> &", "Mutable<short> &", "Mutable<Derived>", "Either"),
]
VALUES = ["short", "int", "double", "Small", "__half", "Derived", "Unrelated"]
FORMS = ["__ldg(p)", "__stcg(p, v)", "__stwt(p, {})", "atomicSub(p, v)", "atomicCAS_block(p, v, 1)"]
FORMS += [
    "dvm_atomic_max(p, v)",
    "dvm_atomic_add_explicit(p, v, DVM_ORDER_RELEASE, DVM_SCOPE_BLOCK)",
]


def device_ir(source, standard, *flags, by="clang"):
    command = [compiler(by), *SINGLE_SOURCE["nvptx"], DEVICE_ONLY, INCLUDE, standard, *flags]
    return run(*command, "-S", "-emit-llvm", "-o", "-", "-", input=COMPAT + CLASSES + source)


def test_only_cpp17_has_the_templates():
    """Otherwise the tests below would compare a thing with itself."""
    source = "__device__ int folds = 10 + DVM_FOLDS_OVERLOADS;"
    assert re.search(r"@folds = .* 10\b", device_ir(source, PLAIN))
    assert re.search(r"@folds = .* 11\b", device_ir(source, FOLDED))
    text = "".join((OUT / "include/devmint" / name).read_text() for name in HEADERS)
    assert {form.partition("(")[0] for form in FORMS} <= {*re.findall(r"PLAIN\n.*? (\w+)\(", text)}


def test_a_call_has_the_same_type_or_is_refused_by_both():
    lines = ["template <class> __device__ char type; template <class T> __device__ T any();"]
    for number, form in enumerate(FORMS):
        call = re.sub(r"\b[pv]\b", lambda name: f"any<{name[0].upper()}>()", form)
        lines += [
            f"template <class P, class V, class R = decltype({call})>",
            f"constexpr __device__ char *f{number}(int) {{ return &type<R>; }}",
            f"template <class, class> constexpr __device__ char *f{number}(long) {{ return 0; }}",
        ]
    calls = list(itertools.product(range(len(FORMS)), POINTERS, VALUES))
    answers = ", ".join(f"f{number}<{pointer}, {value}>(0)" for number, pointer, value in calls)
    # Nulls at the end would not be written out.
    source = "\n".join([*lines, f"__device__ char *answers[] = {{{answers}, &type<void>}};"])

    def types(standard):
        listed = re.search(r"@answers = .*", device_ir(source, standard))[0]
        return dict(zip(calls, re.findall(r"ptr null|@_Z4type\w+", listed)[:-1], strict=True))

    plain, folded = types(PLAIN), types(FOLDED)
    assert 200 < [*plain.values()].count("ptr null") < len(calls) - 200
    assert {
        call: (plain[call], folded[call]) for call in calls if plain[call] != folded[call]
    } == {}


# Each of a program's own functions calls mine(), so that the code shows which was chosen.
OWN_FUNCTIONS = {
    "a template for other types": (
        """template <class T> __device__ T __ldg(const T *p) { mine(); return {__ldg((int *)p)}; }
        template <class T> __device__ void __stcg(T *p, T v) { mine(); __stcg((int *)p, v.x); }""",
        "*i = __ldg(i + 1) + __ldg(u).x; __stcg(i, 1); __stcg(i, 2.5); __stcg(u, u[1]);",
        2,
    ),
    "an overload for a derived class": (
        "__device__ Derived __ldg(const Derived *p) { mine(); return *p; }",
        "*d = __ldg(d + 1); *i = __ldcg(d).w;",
        1,
    ),
    "the same overload": (
        "__device__ short atomicSub(short *p, short v) { mine(); return v; }",
        "atomicSub(s, *s); atomicSub(s, 1); atomicSub((long *)i, 1);",
        2,
    ),
    "a template that is named with its arguments": (
        """template <class T> __device__ T atomicOr(T *p, T v);
        template <> __device__ short atomicOr<short>(short *p, short v) { mine(); return v; }""",
        "atomicOr<short>(s, 1); atomicOr(s, *s);",
        1,
    ),
    "none, but an object that holds its cell, and a function's address": (
        "struct Own { short cell; __device__ operator short *() { return &cell; } };",
        """Own own{*s}; __stwb(own, 7); *s = own.cell;
        long (*add)(long *, long) = dvm_atomic_add; add((long *)i, 2);""",
        0,
    ),
}


@pytest.mark.parametrize("by", ["clang", "clang-19"])
@pytest.mark.parametrize("case", OWN_FUNCTIONS)
def test_a_programs_own_function_wins_where_it_would_have(case, by):
    own, calls, times = OWN_FUNCTIONS[case]
    source = f"""extern "C" __device__ void mine();
    {own}
    extern "C" __global__ void k(int *i, short *s, Unrelated *u, Derived *d) {{ {calls} }}"""

    def steps(standard):
        text = device_ir(source, standard, "-O2", by=by)
        kernel = re.search(r"^define [^\n]* @k\(.*?^}", text, re.M | re.S)[0]
        return re.findall(r'@mine|asm[^"]*"[^"]*"|atomicrmw \w+', kernel)

    assert steps(FOLDED) == steps(PLAIN)
    assert steps(FOLDED).count("@mine") == times


def test_cuda_takes_the_calls_that_convert_their_pointer(tmp_path):
    source = f"""{CLASSES}
    __global__ void k(Derived *d, Both<short> *both, Mutable<float> *m) {{
      __stcg(d, __ldg(d + 1)); __stwb(*m, __ldcs(*both));
    }}"""
    theirs = vendors.nvcc(tmp_path, source, "-rdc=true")
    ours = vendors.clang_cuda(
        tmp_path, COMPAT + source, "-nogpuinc", "-nogpulib", "-fgpu-rdc", "-O2", *WARNINGS
    )
    for succeeded, said, ptx in (theirs, ours):
        assert succeeded, said
        hints = re.findall(r"\b(ld|st)\.global\.(nc|cg|cs|wb)", ptx)
        assert hints == [("ld", "nc"), ("st", "cg"), ("ld", "cs"), ("st", "wb")]
