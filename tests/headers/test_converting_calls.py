"""Every call that CUDA accepts, whatever must convert, has the same type under compat.h; and
fill.h changes the type of no call that any vendor accepts. A HIP source loses no call either."""

import itertools
import re
from collections import Counter

import pytest

from ..harness import vendors
from ..harness.api import api_rows, parameters
from ..harness.tools import OUT

COMPAT, FILL = "#include <devmint/compat.h>\n", "#include <devmint/fill.h>\n"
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
    "template <class T> __device__ T &value();\ntemplate <class T> struct code { enum { n = 40 }; };\n"
    + "".join(
        f"template <> struct code<{kind}> {{ enum {{ n = {n} }}; }};\n"
        for n, kind in enumerate(RESULTS, start=1)
    )
)


def forms(names=None):
    """Expressions in a, b and c, with their arity: the overloaded names, and the operators."""
    rows = [row for row in api_rows() if row["api"] == "compat" and "*" not in row["params"]]
    overloads = Counter(row["name"] for row in rows)
    named = {
        (row["name"], len(parameters(row)))
        for row in rows
        if row["cuda"] == "yes" and overloads[row["name"]] > 1
        if names is None or row["name"] in names
    }
    calls = [
        (f"{name}({', '.join('abc'[:count])})", count)
        for name, count in sorted(named)
        if 0 < count < 4
    ]
    # The mask and the value of a shuffle choose its overload.
    calls += [("__shfl_sync(a, b, 0)", 2), ("__shfl_down_sync(a, b, 1, 8)", 2)]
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


def source(forms):
    lines, answers = [PRELUDE], []
    for number, (form, count) in enumerate(forms):
        head = ", ".join(f"class {letter}" for letter in "ABC"[:count])
        expression = re.sub(r"\b[abc]\b", lambda found: f"value<{found[0].upper()}>()", form)
        lines.append(
            f"template <{head}, class R = decltype(same({expression}))> constexpr __device__ int f{number}(int) {{ return code<R>::n; }}"
        )
        lines.append(f"template <{head}> constexpr __device__ int f{number}(long) {{ return 0; }}")
        answers += [f"f{number}<{', '.join(kinds)}>(0)" for kinds in arguments(count)]
    return lines, answers


def result_codes(folder, forms, compile_device_code, includes, *flags):
    lines, answers = source(forms)
    text = "\n".join([includes, "template <class T> __device__ T same(T);", *lines])
    text += f"\n__device__ unsigned char answers[] = {{{', '.join(f'48 + {a}' for a in answers)}, 48}};\n"
    succeeded, said, assembly = compile_device_code(folder, text, "-w", *flags)
    assert succeeded, said[:4000]
    if in_ptx := re.search(r"answers\[\d+\] = \{([^}]*)\}", assembly):
        return [int(word) - 48 for word in in_ptx[1].split(",")][:-1]
    return [ord(letter) - 48 for letter in re.search(r'answers = .*c"(.*)0"', assembly)[1]]


def expect_kept(forms, before, after, at_least):
    calls = [(form, kinds) for form, count in forms for kinds in arguments(count)]
    accepted = [(call, a, b) for call, a, b in zip(calls, before, after, strict=True) if a]
    assert len(accepted) > at_least
    assert [(call, a, b) for call, a, b in accepted if a != b] == []


def test_no_call_becomes_ambiguous_or_changes_type(tmp_path):
    theirs = result_codes(tmp_path, forms(), vendors.nvcc, vendors.CUDA_HEADERS, "-arch=sm_90")
    ours = result_codes(tmp_path, forms(), vendors.clang_cuda, COMPAT, "-nogpuinc", "-nogpulib")
    expect_kept(forms(), theirs, ours, 1000)


def test_a_hip_source_keeps_every_call_on_numbers(tmp_path):
    def configured(folder, source, *flags):
        return vendors.clang_hip(folder, source, f"--config={OUT}/share/devmint/compat.cfg", *flags)

    # HIP's halves are a stand-in here, and its fma does not compile in the probe.
    chosen = [each for each in forms() if not re.match(r"__h|h2|fma|.*(half|bfloat)", each[0])]
    _, headers = vendors.VENDORS["clang-hip"]
    theirs = result_codes(tmp_path, chosen, vendors.clang_hip, headers, "-emit-llvm")
    headers = "#include <hip/hip_fp16.h>\n#include <hip/hip_bf16.h>\n"
    ours = result_codes(tmp_path, chosen, configured, headers, "-emit-llvm")
    calls = [(form, kinds) for form, count in chosen for kinds in arguments(count)]
    on_numbers = {
        call: answers
        for call, *answers in zip(calls, theirs, ours, strict=True)
        if "__half" not in str(call)
    }
    assert len(on_numbers) > 1000
    assert [call for call, (hips, own) in on_numbers.items() if hips and not own] == []
    for mixed in [("int", "long"), ("float", "int"), ("unsigned long long", "short")]:
        assert on_numbers["min(a, b)", mixed] == [RESULTS.index("double") + 1] * 2


@pytest.mark.parametrize("vendor", ["nvcc", "clang-cuda", "clang-hip"])
def test_fill_changes_no_call_that_the_vendor_accepts(vendor, tmp_path):
    compile_device_code, headers = vendors.VENDORS[vendor]
    flags = ["-emit-llvm"] * (vendor == "clang-hip")
    affected = forms(
        set(re.findall(r"DVM_FILL\((\w+)\)", (OUT / "include/devmint/fill.h").read_text()))
    )
    alone = result_codes(tmp_path, affected, compile_device_code, headers, *flags)
    filled = result_codes(tmp_path, affected, compile_device_code, headers + FILL, *flags)
    expect_kept(affected, alone, filled, 1000)
    assert filled.count(0) < alone.count(0)
