"""`devmint scan` names each call of a program's, with its line and its status."""

import json

import pytest

from ..harness.tools import devmint

SOURCE = """#include <cuda_runtime.h>
#include "helper.h"
__global__ void k(unsigned *p, float *h, cudaTextureObject_t t) {
  atomicAdd(p, 1);
  atomicMax(h, h[1]);
  p[1] = twice(p[2]);
#ifdef TEXTURED
  p[3] = tex2D<unsigned>(t, 0, 0);
#endif
#ifdef ASSEMBLY
  asm("brev.b32 %0, %0;" : "+r"(p[4]));
#endif
}
"""
HELPER = "template <class T> __device__ T twice(T x) {\n  return 2 * __popc(x);\n}\n"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "include").mkdir()
    (tmp_path / "include/helper.h").write_text(HELPER)
    (tmp_path / "k.cu").write_text(SOURCE)
    return tmp_path


def scanned(project, *arguments, status):
    result = devmint("scan", "--format", "json", *arguments)
    assert result.returncode == status, result.stderr
    return {
        (each["name"], each["status"], call["file"].removeprefix(f"{project}/"), call["line"])
        for each in json.loads(result.stdout)
        for call in each["calls"]
    }, result.stderr


EVERYWHERE = {
    ("atomicAdd", "native", "k.cu", 4),
    ("atomicMax", "emulated", "k.cu", 5),
    ("__popc", "native", "include/helper.h", 2),
}


def test_it_lists_what_a_source_and_its_headers_call(project):
    flags = ["--", "-I", project / "include", "-DASSEMBLY"]
    found, _ = scanned(project, project / "k.cu", "--target", "nvptx", *flags, status=0)
    assert found == EVERYWHERE | {("inline PTX", "native", "k.cu", 11)}


@pytest.mark.parametrize(("target", "arch"), [("spirv64", []), ("amdgcn", ["--arch", "gfx942"])])
def test_it_reads_a_database_and_fails_on_what_is_unsupported(target, arch, project):
    commands = [
        f"nvcc -ccbin g++ --extended-lambda -I include -D{each} -c k.cu"
        for each in ("TEXTURED", "ASSEMBLY")
    ]
    entries = [{"directory": str(project), "file": "k.cu", "command": each} for each in commands]
    entries.append(
        {"directory": str(project), "file": "absent.cpp", "arguments": ["c++", "absent.cpp"]}
    )
    (project / "db.json").write_text(json.dumps(entries))
    found, progress = scanned(project, project / "db.json", "--target", target, *arch, status=1)
    assert found == EVERYWHERE | {
        ("tex2D", "unsupported", "k.cu", 8),
        ("inline PTX", "unsupported", "k.cu", 11),
    }
    assert [line[:5] for line in progress.splitlines()] == ["[1/2]", "[2/2]"]


def test_a_status_follows_the_configuration_file(tmp_path):
    (tmp_path / "k.cu").write_text("__global__ void k(float *p) { p[threadIdx.y] = tanhf(*p); }")
    found, _ = scanned(tmp_path, tmp_path / "k.cu", "--target", "amdgcn", status=0)
    assert found == {("tanhf", "emulated", "k.cu", 1), ("dvm_thread_index_y", "native", "k.cu", 1)}


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("k.cu", "\n__global__ void k() { slip; }", "k.cu:2: use of undeclared identifier 'slip'"),
        ("db.json", "[\n{", "db.json:2: Expecting"),
        ("db.json", "[1]", "db.json: a compilation database is a list"),
        ("db.json", "[]", "db.json: it lists no CUDA or HIP source"),
    ],
)
def test_bad_input_is_named(name, text, said, tmp_path):
    (tmp_path / name).write_text(text)
    result = devmint("scan", tmp_path / name, "--target", "amdgcn")
    assert (result.returncode, result.stdout) == (2, "")
    assert said in result.stderr
