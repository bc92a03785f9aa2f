"""Every call that CUDA accepts, whatever must convert, has the same type under compat.h."""

import itertools
import re
from collections import Counter

from ..harness.api import api_rows, parameters
from ..harness.tools import INCLUDE, clang, need, run

ARGUMENTS = [
    "short",
    "int",
    "unsigned",
    "long",
    "unsigned long long",
    "float",
    "double",
    "__half",
    "__half2",
]
RESULTS = [*ARGUMENTS, "bool", "unsigned long", "long long", "__nv_bfloat16", "__nv_bfloat162"]
PRELUDE = (
    "template <class T> __device__ T &value();\ntemplate <class T> struct code { enum { n = 99 }; };\n"
    + "".join(
        f"template <> struct code<{kind}> {{ enum {{ n = {n} }}; }};\n"
        for n, kind in enumerate(RESULTS, start=1)
    )
)


def forms():
    """Expressions in a, b and c, with their arity: the overloaded names, and the operators."""
    rows = [row for row in api_rows() if row["api"] == "compat" and "*" not in row["params"]]
    overloads = Counter(row["name"] for row in rows)
    named = {
        (row["name"], len(parameters(row)))
        for row in rows
        if row["cuda"] == "yes" and overloads[row["name"]] > 1
    }
    calls = [(f"{name}({', '.join('abc'[:count])})", count) for name, count in sorted(named)]
    operators = [(f"a {sign} b", 2) for sign in ("+", "/", "<", "==", "+=", "*=", "&&", "%")]
    return [
        *calls,
        *operators,
        *(
            (form, 1)
            for form in ("-a", "+a", "!a", "++a", "a--", "__half(a)", "long(a)", "double(a)")
        ),
    ]


def arguments(count):
    if count == 3:
        return [
            (a, b, a) for a, b in itertools.product(["int", "float", "__half", "__half2"], repeat=2)
        ]
    return list(itertools.product(ARGUMENTS, repeat=count))


def source():
    lines, answers = [PRELUDE], []
    for number, (form, count) in enumerate(forms()):
        head = ", ".join(f"class {letter}" for letter in "ABC"[:count])
        expression = re.sub(r"\b[abc]\b", lambda found: f"value<{found[0].upper()}>()", form)
        lines.append(
            f"template <{head}, class R = decltype(same({expression}))> constexpr __device__ int f{number}(int) {{ return code<R>::n; }}"
        )
        lines.append(f"template <{head}> constexpr __device__ int f{number}(long) {{ return 0; }}")
        answers += [f"f{number}<{', '.join(kinds)}>(0)" for kinds in arguments(count)]
    return lines, answers


def result_codes(folder, includes, *command):
    lines, answers = source()
    text = "\n".join([includes, "template <class T> __device__ T same(T);", *lines])
    (folder / "t.cu").write_text(
        f"{text}\n__device__ unsigned char answers[] = {{{', '.join(answers)}, 1}};\n"
    )
    run(*command, folder / "t.cu", "-o", folder / "t.ptx")
    listed = re.search(r"answers\[\d+\] = \{([^}]*)\}", (folder / "t.ptx").read_text())[1]
    return [int(word) for word in listed.split(",")][:-1]


def test_no_call_becomes_ambiguous_or_changes_type(tmp_path):
    vendor = "#include <cuda_fp16.h>\n#include <cuda_bf16.h>"
    theirs = result_codes(tmp_path, vendor, need("nvcc"), "-w", "-arch=sm_90", "-ptx")
    device = [
        "--offload-arch=sm_90",
        "--cuda-feature=+ptx78",
        "--offload-device-only",
        "-nogpuinc",
        "-nogpulib",
    ]
    ours = result_codes(
        tmp_path, "#include <devmint/compat.h>", clang(), INCLUDE, "-w", *device, "-S"
    )
    calls = [(form, kinds) for form, count in forms() for kinds in arguments(count)]
    accepted = [(call, a, b) for call, a, b in zip(calls, theirs, ours, strict=True) if a]
    assert len(accepted) > 1000
    assert [(call, a, b) for call, a, b in accepted if a != b] == []
