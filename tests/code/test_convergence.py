"""No optimization copies what threads do together into branches, or moves an access across it."""

import re

import pytest

from ..families.sync import barriers
from ..harness import routes
from ..harness.api import compat_family_rows, parameters
from ..harness.cache import once
from ..harness.modules import LITMUS, main_of
from ..harness.targets import DEVICE_ONLY, GPUS, SINGLE_SOURCE, machine
from ..harness.tools import INCLUDE, bitcode, clang, devmint, link_flags, llvm, need, output, run
from ..harness.words import words_after

TOGETHER = re.compile(
    r"call .*(__spirv_(ControlBarrier|Group)|sub_group_(ballot|shuffle)"
    r"|amdgcn\.(s\.barrier|wave\.barrier|ballot|ds\.bpermute|update\.dpp|readlane)"
    r"|asm .*(\.sync|bar\.red|\"activemask))"
)
ARGUMENTS = {"dvm_lanemask_t": "DVM_FULL_MASK", "dvm_i32*": "(DVM_GENERIC dvm_i32 *)p + 300"}


def collective_calls(target):
    """A call of each barrier, vote, shuffle, match and reduction, and each combined atomic."""
    wanted = r"dvm_(\w*barrier\w*|ballot|vote_\w+|active_lanes|(shuffle|match|reduce)\w*_u32)"
    if target == "nvptx":
        wanted += r"|dvm_atomic_(max_f32|max_u16|add_u16|inc_u64)"
    for row in compat_family_rows():
        if row["api"] == "c" and row[target] != "unsupported" and re.fullmatch(wanted, row["name"]):
            values = [
                ARGUMENTS.get(
                    kind, f"(DVM_GENERIC {kind})p" if "*" in kind else f"p[{400 + place}]"
                )
                for place, kind in enumerate(parameters(row))
            ]
            call = f"{row['name']}({', '.join(values)})"
            yield row["name"], call if row["returns"] == "void" else f"p[200] = (dvm_u32){call}"


def kernels(target, through_helper):
    lines = [f"#include <devmint/{family}.h>" for family in ("sync", "warp", "atomic")]
    lines += ["#ifdef __cplusplus", 'extern "C" {', "#endif"]
    head = "DVM_HOST_DEVICE void {}(DVM_GENERIC dvm_u32 *p, dvm_u32 t)"
    for name, call in collective_calls(target):
        if through_helper:
            lines.append(f"static {head.format(f'help_{name}')} {{ {call}; }}")
            call = f"help_{name}(p, t)"
        lines += [
            f"{head.format(f'alone_{name}')} {{ {call}; }}",
            f"{head.format(f'between_{name}')} {{ const dvm_u32 odd = p[t] & 1;"
            f" if (odd) p[100 + t] = t; {call}; if (odd) p[t] = p[102 + t]; }}",
        ]
    return "\n".join([*lines, "#ifdef __cplusplus", "}", "#endif", ""])


def copied(ir, target):
    """The functions whose collective instructions are more between branches than alone."""
    bodies = dict(re.findall(r"^define [^@]*@(\w+)\((.*?)^}", ir, re.DOTALL | re.MULTILINE))

    def count(name):
        """With those of its callees that were not inlined."""
        callees = [
            each for each in re.findall(r"call [^@\n]*@(\w+)", bodies[name]) if each in bodies
        ]
        return len(TOGETHER.findall(bodies[name])) + sum(map(count, callees))

    counts = {name: count(name) for name in bodies}
    names = [name for name, _ in collective_calls(target)]
    assert len(names) > 20
    assert [name for name in names if not counts[f"alone_{name}"]] == []
    return [name for name in names if counts[f"between_{name}"] > counts[f"alone_{name}"]]


def library(major, target, work):
    if major == 22:
        return bitcode(target)

    def make(path):
        only = ["--only", "sync,warp,atomic", "--target", ",".join(GPUS)]
        output(devmint("generate", *only, "--bitcode", "--out", path, env={"CLANG": "clang-19"}))

    return once(work / "collectives-19", make) / f"lib/devmint-{target}.bc"


def language(name, target):
    if name == "single-source":
        return [*SINGLE_SOURCE[target], DEVICE_ONLY, "-fgpu-rdc"]
    spelling = {"c": ["-xc"], "c++": ["-xc++"], "opencl": ["-xcl", "-cl-std=CL3.0"]}[name]
    return [*machine(target), *spelling]


def optimized(major, source, *flags):
    compiler = clang() if major == 22 else need("clang-19")
    return run(compiler, INCLUDE, "-O2", "-S", "-emit-llvm", *flags, "-", "-o", "-", input=source)


@pytest.mark.parametrize("target", GPUS)
@pytest.mark.parametrize(
    ("major", "name", "way"),
    [
        *((major, "c", way) for major in (19, 22) for way in ("headers", "linked", "helper")),
        (19, "c++", "headers"),
        (22, "opencl", "helper"),
        (19, "single-source", "llvm-link"),
        (22, "single-source", "llvm-link"),
        (22, "c", "llvm-link"),
    ],
)
def test_a_call_between_branches_stays_one_call(major, name, way, target, work, tmp_path):
    flags = language(name, target)
    if name == "opencl" and target != "spirv64":
        flags += ["-Xclang", "-cl-ext=+__opencl_c_generic_address_space"]
    if way == "helper" and name == "c":
        flags.append("-fconvergent-functions")
    if way == "linked":
        flags += link_flags(library(major, target, work))
    source = kernels(target, through_helper=way == "helper")
    ir = optimized(major, source, *flags, *["-DDEVMINT_BITCODE"] * (way == "llvm-link"))
    if way == "llvm-link":
        (tmp_path / "k.ll").write_text(ir)
        files = [tmp_path / "k.ll", library(major, target, work)]
        run(llvm("llvm-link"), "--only-needed", *files, "-o", tmp_path / "k.bc")
        ir = run(llvm("opt"), "-O2", "-S", tmp_path / "k.bc")
    assert copied(ir, target) == []


def test_the_count_sees_a_copy():
    """Without -fconvergent-functions, nothing marks a program's own function."""
    ir = optimized(22, kernels("spirv64", through_helper=True), *language("c", "spirv64"))
    assert "dvm_barrier" in copied(ir, "spirv64")


@pytest.mark.parametrize("case", barriers.CASES, ids=lambda case: case.kernel)
@pytest.mark.parametrize("route", barriers.ROUTES, ids=lambda route: route.id)
def test_a_barrier_gives_the_right_words(route, case, work):
    words = words_after(route, work, case.module, case.kernel, barriers.THREADS, case.count)
    assert words[: len(case.wanted)] == case.wanted


ORDERING = (
    "__syncthreads()",
    "__syncthreads_count(1)",
    "__syncthreads_or(1)",
    "__barrier_sync(1)",
    "__barrier_sync_count(1, 32)",
    "__syncwarp()",
    "__threadfence()",
    "dvm_atomic_add_explicit_u32(flag, 1, DVM_ORDER_ACQ_REL, DVM_SCOPE_DEVICE)",
)


@pytest.mark.parametrize("linked", [False, True], ids=["headers", "bitcode"])
@pytest.mark.parametrize("major", [19, 22])
def test_restrict_accesses_keep_their_places_on_nvptx(major, linked, work):
    head = 'extern "C" __global__ void {}(int *__restrict__ p, int *__restrict__ q, unsigned *flag)'
    source = "#include <devmint/compat.h>\n" + "".join(
        f"{head.format(f'store{n}')} {{ unsigned t = threadIdx.x;"
        f" p[t] = 1; {wait}; q[t] = p[t ^ 1]; {wait}; p[t] = 2; }}\n"
        f"{head.format(f'load{n}')} {{ unsigned t = threadIdx.x;"
        f" int a = p[t]; {wait}; p[t ^ 1] = a + 1; {wait}; q[t] = p[t]; }}\n"
        for n, wait in enumerate(ORDERING)
    )
    flags = [*language("single-source", "nvptx"), "-O2", "-S", "-", "-o", "-"]
    flags += link_flags(library(major, "nvptx", work)) if linked else []
    ptx = run(clang() if major == 22 else need("clang-19"), INCLUDE, *flags, input=source)
    assert ".local" not in ptx
    for kernel in ptx.split(".entry ")[1:]:
        steps = re.findall(r"\b(ld\.global|st\.global|bar|barrier|membar|atom)\b", kernel)
        order = "".join({"ld.global": "L", "st.global": "S"}.get(step, "|") for step in steps)
        assert order == ("S|LS|S" if kernel.startswith("store") else "L|S|LS"), kernel
    assert ptx.count(".entry ") == 2 * len(ORDERING)


@pytest.mark.parametrize("linked", [False, True], ids=["headers", "bitcode"])
def test_restrict_accesses_keep_their_places_on_spirv64(linked):
    waits = ("__syncthreads()", "__syncthreads_count(1)", "__syncwarp()", "__threadfence()")
    source = "#include <devmint/compat.h>\n" + "".join(
        f"__device__ void exchange{n}(int *__restrict__ p, int *__restrict__ q, unsigned t) {{"
        f" int a = p[t]; {wait}; p[t ^ 1] = a + 1; {wait}; q[t] = p[t]; }}\n"
        for n, wait in enumerate(waits)
    )
    flags = [*language("single-source", "spirv64"), *link_flags(bitcode("spirv64")) * linked]
    functions = re.findall(r"(?ms)^define [^\n]*exchange.*?^}", optimized(22, source, *flags))
    accesses = [re.findall(r"(load|store) i32.* ptr addrspace\(4\)", text) for text in functions]
    assert accesses == [["load", "store", "load", "store"]] * len(waits)


def test_a_fence_orders_through_an_atomic_that_another_lane_makes(work):
    assert routes.LITMUS.program(work, LITMUS, main_of(LITMUS)).run()
