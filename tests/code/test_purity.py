"""The optimizer hoists, shares, drops and folds every pure function, by whichever route it comes."""

import re

import pytest

from ..dropin import calls as dropin
from ..harness.api import api_rows, list_name, parameters
from ..harness.targets import DEVICE_ONLY, GPUS, USUAL_ARCH, machine
from ..harness.tools import INCLUDE, bitcode, clang, link_flags, run
from ..harness.vendors import (
    CUDA_HEADERS,
    clang_cuda_command,
    configured,
    cuda_folder,
    libdevice,
    ocml,
)
from .calls import SLOT, shared_with
from .compilers import without_faulty_lines

WITH_EFFECTS = (
    *("atomic", "async_copy", "grid", "groups", "matrix", "memory", "misc", "sync", "texture"),
    *("amd_lanes", "ordered", "warp", "warp32"),
)
FIRST_ROUND = 12345
# In bitcode for no chip in particular, these take one last step after the branches of a soft fma.
AFTER_BRANCHES = r"fma_(relu|sat|rt[npz])_f16"
_WORK = re.compile(r"\bcall (?!.*llvm\.(lifetime|mem|[su]m(in|ax)))")


def takes_values(result, kinds):
    return kinds and not any("*" in kind or kind == "void" for kind in (result, *kinds))


def pure_calls(target):
    return [
        call
        for call in shared_with("cuda", target)
        if call.family not in WITH_EFFECTS and takes_values(call.result, call.parameters)
    ]


def of_c_api(target):
    return [
        (row["name"], row["returns"], parameters(row))
        for row in api_rows()
        if row["api"] == "c" and row["family"] not in WITH_EFFECTS and row[target] != "unsupported"
    ]


def of_dropin(target):
    def passed(kind):
        return kind if "*" in kind or kind == "void" else f"passed_{list_name(kind)}"

    return [
        (row["name"], passed(row["returns"]), [*map(passed, parameters(row))])
        for row in dropin.rows(target)
        if not dropin.NOT_OF_VALUES.match(row["name"])
    ]


def loaded(kinds):
    """Statements that load the arguments from a row, and the arguments."""
    loads = (f"const {kind} a{n} = *({kind} *)(row + {SLOT * n}); " for n, kind in enumerate(kinds))
    return "".join(loads), ", ".join(f"a{n}" for n in range(len(kinds)))


def twice_in_a_loop(number, name, result, kinds):
    loads, arguments = loaded(kinds)
    return (
        f"ENTRY void k{number}(char *row, {result} *out, volatile long *rounds) {{ {loads}"
        f'long i = {FIRST_ROUND}; _Pragma("nounroll") do {{ out[2 * i] = {name}({arguments}); '
        f"out[2 * i + 1] = {name}({arguments}); }} while (++i < *rounds); }}\n"
    )


def unused(number, name, _result, kinds):
    loads, arguments = loaded(kinds)
    return f"ENTRY void k{number}(char *row) {{ {loads}(void){name}({arguments}); }}\n"


def kernels_of(ir):
    return {int(n): text for n, text in re.findall(r"(?ms)^define [^@]*@k(\d+)\((.*?)^}", ir)}


def is_straight(kernel):
    """Whether its only branch is the test's loop."""
    return kernel.count("\n\n") == 2


def is_hoisted(kernel):
    """Rare paths may stay, so this looks at the loop's first block."""
    [loop] = [part for part in kernel.split("\n\n") if re.search(rf"phi .*\b{FIRST_ROUND},", part)]
    return not _WORK.search(loop)


def is_shared(kernel):
    """amdgcn's fence before a narrowing to half comes too late for that, so that constants fold."""
    calls = re.findall(r'= (?:tail )?call (?!.*float asm "")(.*)', kernel)
    # LLVM makes these itself, of comparisons and masks, after it has shared what it can.
    calls = [call for call in calls if not re.search(r"llvm\.(fabs|[su]m(in|ax))\.", call)]
    return len(set(calls)) == len(calls)


def with_loads(code):
    """The numbers of the kernels that still read their arguments."""
    _, *parts = re.split(r"(?m)^(?:define .*@|.*// -- Begin function )?k(\d+)\b", code)
    kernels = dict(zip(map(int, parts[::2]), parts[1::2], strict=True))
    assert len(kernels) > 50
    load = r"(?s)\A(?:(?!\n}|func_end).)*(\bld\.(?!param)|(flat|global)_load|= load )"
    return [number for number, text in kernels.items() if re.search(load, text)]


def route_of(route, target):
    """The command, what the source starts with, and the functions."""
    in_cuda = [*configured(f"cuda-{target}"), DEVICE_ONLY, *["-xcuda"] * (target == "nvptx")]
    entry = '#define ENTRY extern "C" __global__\n'
    whole_api = "#include <devmint/devmint.h>\n"
    if route == "cudas-names":
        named = [(call.name, call.result, call.parameters) for call in pure_calls(target)]
        return in_cuda, entry + CUDA_HEADERS, named
    if route == "headers":
        return in_cuda, entry + whole_api, of_c_api(target)
    in_c = [clang(), *machine(target), INCLUDE, "-xc", "-DENTRY="]
    if route == "bitcode":
        vendors = {"nvptx": libdevice, "amdgcn": lambda: ocml(USUAL_ARCH[target])}[target]()
        return [*in_c, *link_flags(bitcode(target)), *vendors], whole_api, of_c_api(target)
    declarations = "\n".join(map(dropin.declaration, dropin.rows(target)))
    return [*in_c, *dropin.linking(target)], f"{dropin.HEADER}\n{declarations}\n", of_dropin(target)


# clang takes every SPIR-V builtin in linked bitcode for one across threads, whatever it is told.
ROUTES = [
    pytest.param(route, target, marks=[pytest.mark.slow] * (route != "cudas-names"))
    for route in ("cudas-names", "headers", "bitcode", "dropin")
    for target in GPUS
    if target != "spirv64" or route in ("cudas-names", "headers")
]


@pytest.mark.parametrize(("route", "target"), ROUTES)
def test_a_pure_call_is_hoisted_shared_and_dropped(route, target):
    command, start, every = route_of(route, target)
    functions = [
        f for f in every if takes_values(*f[1:]) and not re.search("shuffle|shfl|dvm_reduce", f[0])
    ]

    def compiled(kernel, numbers, *flags):
        source = start + "".join(kernel(number, *functions[number]) for number in numbers)
        return run(*command, "-w", "-O2", "-S", *flags, "-", "-o", "-", input=source)

    def named(numbers):
        return sorted({functions[number][0] for number in numbers})

    loops = kernels_of(compiled(twice_in_a_loop, range(len(functions)), "-emit-llvm"))
    assert len(loops) == len(functions)
    stayed = named(n for n in loops if not is_hoisted(loops[n]))
    assert [name for name in stayed if not re.search(AFTER_BRANCHES, name)] == []
    # LLVM merges no two calls that have branches, and keeps a branch that has asm in it.
    straight = [n for n in loops if is_straight(loops[n])]
    assert named(n for n in straight if not is_shared(loops[n])) == []
    assert (
        named(with_loads(compiled(unused, straight, *["-emit-llvm"] * (target == "spirv64")))) == []
    )


def of_constants(call, number):
    values = "".join(
        f"{kind} a{slot}; __builtin_memset((void *)&a{slot}, {0x3E + slot}, sizeof a{slot}); "
        for slot, kind in enumerate(call.parameters)
    )
    arguments = ", ".join(f"a{slot}" for slot in range(len(call.parameters)))
    return (
        f'extern "C" __global__ void k{number}({call.result} *out) '
        f"{{ {values}*out = {call.name}({arguments}); }}"
    )


# These hold inline PTX, which ptxas folds: fma.rn, div.rn.f64, a move, or a mask that must stay put.
FOLDED_LATER = (
    r"(__)?fma.*|__ddiv_rn|fdivide|__vhaddu[24]|logbf?|pow|scalblnf?|__floats?2bfloat162_rn"
)


# LLVM cannot compute these itself, and their tuned code holds inline PTX. They are only hoisted.
WITHOUT_A_FOLDER = r"(acos|asin|atan2|erf|[jy][01]|lgamma|log1p)f?\(|tan\(double"


def is_folded(kernel):
    """An unused asm stays until the backend drops it."""
    return not _WORK.search(kernel) or re.search(r"store (float|double) [^%].*, ptr %0,", kernel)


def test_a_call_is_folded_wherever_it_is_on_cudas_headers(tmp_path):
    calls = pure_calls("nvptx")
    lines = [*CUDA_HEADERS.splitlines(), *map(of_constants, calls, range(len(calls)))]

    def folded(*command):
        flags = [DEVICE_ONLY, "-w", "-ferror-limit=0", "-O2", "-S", "-emit-llvm"]
        ir = without_faulty_lines([*command, *flags], lines, tmp_path / "folded.cu").read_text()
        return {calls[n] for n, text in kernels_of(ir).items() if is_folded(text)}

    theirs = folded(*clang_cuda_command(), "-isystem", cuda_folder() / "include/cccl")
    assert len(theirs) > 250
    missed = theirs - folded(*configured("cuda-nvptx", "sm_75"))
    others = [call.signature for call in missed if not re.fullmatch(FOLDED_LATER, call.name)]
    assert [each for each in others if not re.match(WITHOUT_A_FOLDER, each)] == []
