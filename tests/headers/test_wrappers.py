"""The functions that only a redirect gives: their macros, and room for a program's own."""

import re
from pathlib import Path

import pytest

from ..harness.api import table_rows
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import INCLUDE, WARNINGS, attempt, complaint, need, run
from ..harness.vendors import configured

COOPERATIVE = "".join(
    f"#include <{name}.h>\n"
    for name in (
        "cooperative_groups",
        "cooperative_groups/reduce",
        "cooperative_groups/memcpy_async",
        "cuda_pipeline",
        "mma",
    )
)
OWN_VERSIONS = """
__device__ void own_grid(), own_sum(), own_product(), own_reduction(), own_load();
namespace cooperative_groups {
__device__ grid_group this_grid() { own_grid(); return {}; }
template <class G, class T, class Op> __device__ auto reduce(const G &, T x, Op) { own_sum(); return x; }
}
namespace nvcuda::wmma {
__device__ float __float_to_tf32(float x) { own_product(); return x; }
}
// devmint has helpers of these names.
template <class G, class T, class Op> __device__ void reduce_group(const G &, T, Op) { own_reduction(); }
template <class F, class T, class L> __device__ void load_sum(F &, const T *, int, L) { own_load(); }

__global__ void k(float *p) {
  namespace cg = cooperative_groups;
  namespace wmma = nvcuda::wmma;
  const auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  p[cg::this_grid().thread_rank()] = reduce(tile, wmma::__float_to_tf32(*p), cg::plus<float>());
  reduce_group(tile, *p, cg::plus<float>());
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  load_sum(sum, p, 16U, wmma::mem_row_major);
}
"""
COMPILE = [DEVICE_ONLY, "-xcuda", "-"]


def in_namespaces(api):
    rows = (row for row in table_rows() if row["api"] == api)
    return [row for row in rows if re.match("cooperative_groups::|nvcuda::", row["name"])]


def macros(*flags):
    text = run(*configured("cuda-nvptx", "sm_80"), "-E", "-dM", *flags, *COMPILE, input=COOPERATIVE)
    return set(re.findall(r"DEVMINT_HAS_((?:cooperative_groups|nvcuda)_\w+)", text))


def test_no_function_of_groups_or_fragments_lacks_a_signature():
    assert [row["name"] for row in in_namespaces("name") if row["returns"] == "function"] == []
    signatures = {(row["name"], row["params"]) for row in in_namespaces("wrapper")}
    assert ("cooperative_groups::reduce", "const Group&, T, Operator") in signatures


def test_each_has_its_macros_and_no_other_needs_it():
    names = {row["name"].replace("::", "_") for row in in_namespaces("wrapper")}
    assert len(names) > 30
    assert macros() == names
    withheld = [f"-DDEVMINT_NO_{name}" for name in names]
    assert macros(*withheld) == set()
    source = COOPERATIVE + "__global__ void k() { cooperative_groups::this_grid(); }"
    command = [*configured("cuda-nvptx", "sm_80"), "-fsyntax-only", *withheld, *COMPILE]
    errors = re.findall("error: (.*)", complaint(attempt(*command, input=source)))
    assert errors == ["no member named 'this_grid' in namespace 'cooperative_groups'"]


@pytest.mark.parametrize(("target", "arch"), [("nvptx", "sm_80"), ("amdgcn", "gfx90a")])
def test_device_code_calls_the_programs_own(target, arch):
    command = [*configured(f"cuda-{target}", arch), *["-xcuda"] * (target == "nvptx"), "-O1"]
    ir = run(
        *command, DEVICE_ONLY, "-S", "-emit-llvm", "-o-", "-", input=COOPERATIVE + OWN_VERSIONS
    )
    called = set(re.findall(r"call .*own_([a-z]+)v\(", ir))
    assert called == {"grid", "sum", "product", "reduction", "load"}


@pytest.mark.parametrize("compiler", ["gcc", "clang-22"])
def test_the_loads_and_stores_behind_nvccs_atomics_run_on_the_host(compiler, tmp_path):
    source = Path(__file__).with_name("programs") / "ordered.c"
    run(need(compiler), *WARNINGS, "-O2", INCLUDE, source, "-o", tmp_path / "ordered")
    run(tmp_path / "ordered")
