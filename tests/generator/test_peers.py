"""`devmint peers` reads the headers that are installed."""

import csv

from ..harness.tools import ROOT
from ..harness.vendors import cuda_folder

HEADER = """#define __device__ __attribute__((device))
typedef unsigned int word;
__device__ word __popc(word);
__device__ int __clz(int);
int __ffs(int);
namespace other { __device__ unsigned __brev(unsigned); }
template <class T> __device__ T __ldg(const T *);
"""


def test_it_names_what_is_lacking_or_of_another_type(cli, tmp_path):
    (tmp_path / "hip").mkdir()
    for name, text in {"runtime": HEADER, "fp16": "", "bf16": ""}.items():
        (tmp_path / f"hip/hip_{name}.h").write_text(text)
    printed = cli("peers", "hip", "--format", "csv", "--", "-nogpuinc", f"-I{tmp_path}")
    said = {(r["name"], r["params"]): r["installed"] for r in csv.DictReader(printed.splitlines())}
    assert said["__popc", "unsigned int"] == "returns unsigned int"
    assert said["__ffs", "int"] == said["__brev", "unsigned int"] == "lacks it"
    assert ("__clz", "int") not in said
    assert "__ldg" not in {name for name, _ in said}


def test_headers_that_do_not_compile_are_an_error(cli, tmp_path):
    (tmp_path / "hip").mkdir()
    (tmp_path / "hip/hip_runtime.h").write_text("#error cut short\n")
    assert "cut short" in cli("peers", "hip", "--", "-nogpuinc", f"-I{tmp_path}", status=2)


def test_cudas_headers_give_the_committed_list(cli):
    made = cli("peers", "cuda", "--format", "list", "--", f"-I{cuda_folder()}/include")
    assert made == (ROOT / "spec/peers.tsv").read_text()
